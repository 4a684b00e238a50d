import {
  type Card,
  GENERAL_MARKET,
  HOLD_ON,
  PICK_THREE,
  PICK_TWO,
  type Shape,
  SUSPENSION,
  WHOT,
} from "./cards";
import { type Move, plays, readMove } from "./moves";
import type { Answer, Rules } from "./options";
import { handOf, type State, topOf } from "./state";

export function isSpecial(card: Card, rules: Rules): boolean {
  if (card.number === SUSPENSION) return rules.suspension;
  return card === WHOT || [HOLD_ON, PICK_TWO, PICK_THREE, GENERAL_MARKET].includes(card.number);
}

export function answerTo(pick: Card, rules: Rules): Answer {
  return pick.number === PICK_TWO ? rules.two_answer : rules.five_answer;
}

/** Whether a card may be played on `top`. */
export function matches(card: Card, top: Card, demand: Shape | null, debt: number, rules: Rules): boolean {
  // Only the same number answers a pick: not even a Whot gets out of it.
  if (debt) return card.number === top.number && answerTo(top, rules) !== "none";
  if (card === WHOT) return true;
  if (demand) return card.shape === demand;
  // A Whot with no demand opened the pile, and takes anything.
  return card.shape === top.shape || card.number === top.number || top === WHOT;
}

function playable(card: Card, state: State): boolean {
  return matches(card, topOf(state), state.demand, state.debt, state.rules);
}

/** Every move that could come next, the clock's too. */
export function legal(state: State): Move[] {
  if (state.outcome) return [];
  if (state.announcing !== null) {
    return [readMove(`${state.announcing} last-card`), readMove(`${state.announcing} forget`)];
  }
  const moves: Move[] = [];
  handOf(state, state.turn).forEach((card, index, hand) => {
    if (playable(card, state) && hand.indexOf(card) === index) moves.push(...plays(state.turn, card));
  });
  if (!moves.length || state.debt || !state.rules.must_play) moves.push(readMove(`${state.turn} draw`));
  return moves;
}

const LAST_CARD_SECONDS = 3;

/** The move that the clock makes, unless the player moves first. */
export function clock(state: State): { move: Move; seconds: number } | null {
  if (state.announcing === null) return null;
  return { move: readMove(`${state.announcing} forget`), seconds: LAST_CARD_SECONDS };
}
