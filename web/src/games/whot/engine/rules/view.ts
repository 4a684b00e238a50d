import type { GameEvent, WhotView } from "../../../../net/messages";
import type { Card } from "./cards";
import { handOf, type State, topOf } from "./state";

const names = (cards: readonly Card[]) => cards.map((card) => card.name);

/** What a seat, or a spectator, may know. As on the wire, a field with nothing to say is left out. */
export function view(state: State, seat: number | null): WhotView {
  const seen: WhotView = {
    hand: seat === null ? [] : names(handOf(state, seat)),
    counts: state.hands.map((hand) => hand.length),
    top: topOf(state).name,
    pile: state.pile.length,
    deck: state.deck.length,
    turn: state.turn,
  };
  if (state.debt) seen.debt = state.debt;
  if (state.demand) seen.demand = state.demand;
  if (state.announcing !== null) seen.announcing = state.announcing;
  if (state.outcome) seen.hands = state.hands.map(names);
  return seen;
}

/** The event as `seat` may know it: with no face unless it is named as seeing it. */
export function seenFrom(event: GameEvent, seat: number | null): GameEvent {
  const { card, ...faceless } = event;
  return event.seen_by === "all" || event.seen_by === seat ? event : faceless;
}
