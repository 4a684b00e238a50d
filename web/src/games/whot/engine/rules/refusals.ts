import { RefusalError } from "./errors";
import { answerTo } from "./legal";
import type { Move } from "./moves";
import { handOf, type State, topOf } from "./state";

/** Why a move is not legal. A reason draws only on what the mover may know. */
export function whyNot(state: State, move: Move): RefusalError {
  const no = (code: string, reason: string) => new RefusalError(code, reason);
  const { debt, demand } = state;
  const { seat, card } = move;
  const top = topOf(state);
  if (state.outcome) return no("round-over", "The round is over.");
  if (seat !== null && seat >= state.hands.length) {
    return no("no-such-seat", `There is no seat ${seat} at this table.`);
  }
  if (state.announcing !== null) {
    return no("awaiting-last-card", 'Play waits for "Last card!" from whoever has one.');
  }
  if (move.verb === "last-card" || move.verb === "forget") {
    return no("nothing-to-announce", "Nobody has a last card to announce.");
  }
  if (seat !== state.turn) return no("not-your-turn", "It is not your turn.");
  if (!card) return no("must-play", "You have a card that can be played, so you must play.");
  if (!handOf(state, seat).includes(card)) return no("not-in-hand", `You do not hold ${card.name}.`);
  if (debt && answerTo(top, state.rules) === "none") {
    return no("must-pick", `Nothing answers this pick. Draw ${debt}.`);
  }
  if (debt) return no("answer-or-pick", `Answer with a ${top.number}, or draw ${debt}.`);
  if (demand) return no("wrong-shape", `The Whot asks for a ${demand}.`);
  return no("no-match", `${card.name} matches ${top.name} in neither shape nor number.`);
}
