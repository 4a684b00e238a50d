import { PICK_TWO, WHOT } from "../rules/cards";
import { answersTo, effectOf, mayFinishOn } from "../rules/effects";
import type { Move } from "../rules/moves";
import type { Bot } from "./bot";
import { type Position, positionOf } from "./position";
import { keepsTurn, longestRuns } from "./runs";

/** The move that good habits favour, and the first of equals. It never draws by choice. */
export function byHabit({ hand, rules, counts, seat }: Position, legal: readonly Move[]): Move {
  const players = counts.length;
  const runs = longestRuns(hand, rules, players);
  const threatened = (counts[(seat + 1) % players] as number) <= 2;

  function merit({ card, shape }: Move): number {
    if (!card) return -1000;
    const run = runs[hand.indexOf(card)] as number;
    if (run === hand.length) return 1000;
    const suited = hand.filter((other) => other !== card && other.shape === (shape ?? card.shape)).length;
    // Keep a Whot for the end, unless the rules forbid going out on it.
    if (card === WHOT) return suited + (mayFinishOn(card, rules) || hand.length > 2 ? -100 : 100);
    let worth = 10 * run + 2 * suited;
    const effect = effectOf([card], rules, players);
    const attacks = effect.debt || effect.markets;
    if (attacks) worth += threatened ? 30 : 3;
    // Hold a last 2 back, as the answer to someone else's.
    const lastTwo = card.number === PICK_TWO && hand.filter(({ number }) => number === PICK_TWO).length === 1;
    if (lastTwo && !threatened && answersTo(card, rules).length) worth -= 15;
    // A card that keeps the turn is wasted with nothing to follow it.
    if (run === 1 && !attacks && keepsTurn(card, rules, players)) worth -= 5;
    if (!mayFinishOn(card, rules)) worth += 5;
    return worth;
  }

  const merits = legal.map(merit);
  return legal[merits.indexOf(Math.max(...merits))] as Move;
}

/** Plays runs, keeps a Whot, plays into its long shape and holds a 2 back. It counts no cards. */
export const medium: Bot = {
  async choose(seen) {
    return byHabit(positionOf(seen), seen.legal);
  },
};
