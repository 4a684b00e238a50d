import type { Outcome } from "../../../../net/messages";
import type { Card, Shape } from "./cards";
import type { Rules } from "./options";

/** A round as it truly stands, hidden cards and all. No array ever changes, so a shallow copy is safe. */
export interface State {
  rules: Rules;
  seed: string;
  hands: readonly (readonly Card[])[];
  /** Top first. */
  deck: readonly Card[];
  /** Top last, and never empty. */
  pile: readonly Card[];
  reshuffles: number;
  turn: number;
  /** Cards owed by the player whose turn it is, for the 2 or 5 on top. */
  debt: number;
  /** The shape that the Whot on top asks for. */
  demand: Shape | null;
  /** The seat that play waits on for "Last card!" or "Semi last card!". */
  announcing: number | null;
  outcome: Outcome | null;
}

export function topOf({ pile }: State): Card {
  return pile[pile.length - 1] as Card;
}

export function handOf(state: State, seat: number): readonly Card[] {
  return state.hands[seat] ?? [];
}

export function setHand(state: State, seat: number, hand: readonly Card[]): void {
  state.hands = state.hands.map((old, index) => (index === seat ? hand : old));
}

export function after(state: State, seat: number, places = 1): number {
  return (seat + places) % state.hands.length;
}
