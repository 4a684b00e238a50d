import type { GameEvent } from "../../../../net/messages";
import { type Card, GENERAL_MARKET, HOLD_ON, PICK_THREE, PICK_TWO, type Shape, SUSPENSION } from "./cards";
import { answerTo, isSpecial } from "./legal";
import type { Move } from "./moves";
import { shuffled } from "./shuffle";
import { after, handOf, type State, setHand, topOf } from "./state";

/** The state after a legal move. What happened is added to `events`, with every face. */
export function apply(before: State, move: Move, events: GameEvent[] = []): State {
  const state = { ...before };
  if (state.announcing !== null) announce(state, events, state.announcing, move.verb === "forget");
  else if (move.card) play(state, events, move.card, move.shape);
  else goToMarket(state, events);
  return state;
}

function goToMarket(state: State, events: GameEvent[]): void {
  const { turn: seat, debt: owed } = state;
  state.debt = 0;
  state.turn = after(state, seat);
  draw(state, events, seat, owed || 1, owed ? "pick" : "draw");
}

function play(state: State, events: GameEvent[], card: Card, shape: Shape | null): void {
  const seat = state.turn;
  const hand = [...handOf(state, seat)];
  hand.splice(hand.indexOf(card), 1);
  setHand(state, seat, hand);
  state.pile = [...state.pile, card];
  state.demand = null;
  events.push({ kind: "play", seat, source: `${seat}`, target: "pile", card: card.name, seen_by: "all" });

  if (!hand.length) {
    if (state.rules.finish_on_special || !isSpecial(card, state.rules)) {
      events.push({ kind: "check-up", seat });
      end(state, seat);
      return;
    }
    // Where nobody may finish on a special, its player draws one, and then the card takes effect.
    draw(state, events, seat, 1, "pick");
  }
  if (!state.outcome) takeEffect(state, events, seat, card, shape);
  if (!state.outcome && handOf(state, seat).length === 1) {
    if (state.rules.last_card_penalty) state.announcing = seat;
    else events.push({ kind: "last-card", seat });
  }
}

function takeEffect(state: State, events: GameEvent[], seat: number, card: Card, shape: Shape | null): void {
  const { rules } = state;
  state.turn = after(state, seat);
  const target = `${state.turn}`;
  if (shape) {
    // A Whot (20) names a shape. The demand stands, through any draws, until a card is played.
    state.demand = shape;
    events.push({ kind: "demand", seat, shape });
  } else if (card.number === HOLD_ON) {
    // Hold on (1): the next player misses a turn, or by house rule everyone does.
    events.push({ kind: "hold-on", seat, target });
    state.turn = rules.hold_on === "again" ? seat : after(state, seat, 2);
  } else if (card.number === SUSPENSION && rules.suspension) {
    // Suspension (8): the next player misses a turn. Without the house rule an 8 is plain.
    events.push({ kind: "suspension", seat, target });
    state.turn = after(state, seat, 2);
  } else if (card.number === PICK_TWO || card.number === PICK_THREE) {
    // Pick two (2) and pick three (5): the next player owes cards, and may be allowed to answer in kind.
    state.debt = debtAfter(card, state);
    const call = card.number === PICK_TWO ? "pick-two" : "pick-three";
    events.push({ kind: state.debt ? call : "cancel", seat, target, count: state.debt });
  } else if (card.number === GENERAL_MARKET) {
    // General market (14): everyone else draws one at once, in turn order, and it costs them no turn.
    events.push({ kind: "general-market", seat });
    for (let places = 1; places < state.hands.length; places++) {
      draw(state, events, after(state, seat, places), 1, "pick");
    }
    if (rules.market_again) state.turn = seat;
  }
  if (state.turn === seat && !state.outcome) events.push({ kind: "continue", seat });
}

export function debtAfter(pick: Card, state: Pick<State, "debt" | "rules">): number {
  const cards = pick.number === PICK_TWO ? 2 : 3;
  if (!state.debt) return cards;
  const answer = answerTo(pick, state.rules);
  if (answer === "stack") return state.debt + cards;
  return answer === "pass" ? state.debt : 0;
}

function announce(state: State, events: GameEvent[], seat: number, forgot: boolean): void {
  state.announcing = null;
  if (forgot) {
    events.push({ kind: "forget", seat, count: state.rules.last_card_penalty });
    draw(state, events, seat, state.rules.last_card_penalty, "pick");
  } else {
    events.push({ kind: "last-card", seat });
  }
}

/** One card at a time: the market can run out, and the round end, in the middle of a pick. */
function draw(state: State, events: GameEvent[], seat: number, count: number, kind: string): void {
  for (let drawn = 0; drawn < count && !state.outcome; drawn++) {
    if (!state.deck.length && state.pile.length > 1 && state.rules.empty_market === "reshuffle") {
      reshuffle(state, events);
    }
    const card = state.deck[0];
    if (card) {
      state.deck = state.deck.slice(1);
      setHand(state, seat, [...handOf(state, seat), card]);
      events.push({ kind, seat, source: "deck", target: `${seat}`, card: card.name, seen_by: seat });
    } else {
      events.push({ kind: "tender" });
      end(state, null);
    }
  }
}

function reshuffle(state: State, events: GameEvent[]): void {
  state.reshuffles += 1;
  state.deck = shuffled(state.pile.slice(0, -1), state.seed, state.reshuffles);
  state.pile = [topOf(state)];
  events.push({ kind: "reshuffle", source: "pile", target: "deck", count: state.deck.length });
}

/** With no winner named, the round ends by count. */
function end(state: State, winner: number | null): void {
  const scores = state.hands.map((hand) => hand.reduce((sum, card) => sum + card.score, 0));
  const least = Math.min(...scores);
  const lowest = scores.flatMap((score, seat) => (score === least ? [seat] : []));
  state.outcome = { winners: winner === null ? lowest : [winner], scores };
  state.debt = 0;
}
