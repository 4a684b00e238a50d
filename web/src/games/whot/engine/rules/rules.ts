// The rules of Whot: what may be played, and how a move is carried out. `effects.ts` has the specials.
import type { GameEvent } from "../../../../net/messages";
import { LAST_CARD_SECONDS } from "../generated";
import { type Card, type Shape, WHOT } from "./cards";
import { shuffled } from "./deal";
import { answersTo, effectOf, mayFinishOn } from "./effects";
import { decks, type Move, plays, RefusalError, readMove } from "./moves";
import type { Rules } from "./options";
import { after, handOf, type State, setHand, topOf } from "./state";

/** Whether a card may be played on `top`. */
export function playable(card: Card, top: Card, demand: Shape | null, debt: number, rules: Rules): boolean {
  if (debt) return answersTo(top, rules).includes(card.number);
  if (card === WHOT) return true;
  if (demand) return card.shape === demand;
  // A Whot with no demand opened the pile, and takes anything.
  return card.shape === top.shape || card.number === top.number || top === WHOT;
}

/** Every move that could come next, the clock's too. */
export function legal(state: State): Move[] {
  if (state.outcome) return [];
  if (state.announcing !== null) {
    return [readMove(`${state.announcing} last-card`), readMove(`${state.announcing} forget`)];
  }
  return movesOf(state.turn, handOf(state, state.turn), topOf(state), state);
}

/** What the seat whose turn it is may do with its hand. */
export function movesOf(
  seat: number,
  hand: readonly Card[],
  top: Card,
  { demand, debt, rules }: Pick<State, "demand" | "debt" | "rules">,
): Move[] {
  const moves: Move[] = [];
  hand.forEach((card, index) => {
    if (playable(card, top, demand, debt, rules) && hand.indexOf(card) === index) {
      moves.push(...plays(seat, card));
      if (rules.decking) moves.push(...decks(seat, card, hand));
    }
  });
  if (!moves.length || debt || !rules.must_play) moves.push(readMove(`${seat} draw`));
  return moves;
}

const no = (code: string, reason: string) => new RefusalError(code, reason);

/** Why a move is not legal. A reason draws only on what the mover may know. */
export function whyNot(state: State, move: Move): RefusalError {
  const { debt, demand } = state;
  const { seat, card } = move;
  const top = topOf(state);
  if (state.outcome) return no("round-over", "The round is over.");
  if (seat !== null && seat >= state.hands.length) {
    return no("no-such-seat", `There is no seat ${seat} at this table.`);
  }
  if (state.announcing !== null) {
    const call = handOf(state, state.announcing).length === 1 ? "Last card!" : "Semi last card!";
    return no("awaiting-last-card", `Play waits for a call of "${call}".`);
  }
  if (move.verb === "last-card" || move.verb === "forget") {
    return no("nothing-to-announce", "Nobody has a last card to announce.");
  }
  if (seat !== state.turn) return no("not-your-turn", "It is not your turn.");
  if (!card) return no("must-play", "You have a card that can be played, so you must play.");
  const refusal = whyNotThese(move.cards, state);
  if (refusal) return refusal;
  if (debt) {
    const answers = answersTo(top, state.rules).map((one) => (one === WHOT.number ? "a Whot" : `a ${one}`));
    if (!answers.length) return no("must-pick", `Nothing answers this pick. Draw ${debt}.`);
    return no("answer-or-pick", `Answer with ${answers.join(" or ")}, or draw ${debt}.`);
  }
  if (demand) return no("wrong-shape", `The Whot asks for a ${demand}.`);
  return no("no-match", `${card.name} matches ${top.name} in neither shape nor number.`);
}

/** What is wrong with playing these cards together, whatever lies on the pile. */
function whyNotThese(cards: readonly Card[], state: State): RefusalError | null {
  if (cards.length > 1 && !state.rules.decking) {
    return no("no-decking", "At this table you play one card at a time.");
  }
  const missing = cards.find((card) => !handOf(state, state.turn).includes(card));
  if (missing) return no("not-in-hand", `You do not hold ${missing.name}.`);
  const [first, ...rest] = cards as [Card, ...Card[]];
  for (const [place, card] of rest.entries()) {
    if (card === WHOT) return no("whot-alone", "A Whot is played on its own.");
    if (cards.indexOf(card) <= place) {
      return no("card-twice", `You named ${card.name} twice, and you hold only one.`);
    }
    if (card.number !== first.number) {
      return no("mixed-numbers", `${first.name} and ${card.name} do not have the same number.`);
    }
  }
  return null;
}

/** The move that the clock makes, unless the player moves first. */
export function clock(state: State): { move: Move; seconds: number } | null {
  if (state.announcing === null) return null;
  return { move: readMove(`${state.announcing} forget`), seconds: LAST_CARD_SECONDS };
}

/** The state after a legal move. What happened is added to `events`, with every face. */
export function apply(before: State, move: Move, events: GameEvent[] = []): State {
  const state = { ...before };
  if (state.announcing !== null) announce(state, events, state.announcing, move.verb === "forget");
  else if (move.card) play(state, events, move.cards, move.shape);
  else goToMarket(state, events);
  return state;
}

function goToMarket(state: State, events: GameEvent[]): void {
  const { turn: seat, debt: owed } = state;
  state.debt = 0;
  state.turn = after(state, seat);
  draw(state, events, seat, owed || 1, owed ? "pick" : "draw");
}

function play(state: State, events: GameEvent[], cards: readonly Card[], shape: Shape | null): void {
  const { turn: seat, rules } = state;
  const hand = [...handOf(state, seat)];
  for (const card of cards) {
    hand.splice(hand.indexOf(card), 1);
    events.push({ kind: "play", seat, source: `${seat}`, target: "pile", card: card.name, seen_by: "all" });
  }
  setHand(state, seat, hand);
  state.pile = [...state.pile, ...cards];
  state.demand = null;

  if (!hand.length) {
    if (mayFinishOn(topOf(state), rules)) {
      events.push({ kind: "check-up", seat });
      end(state, seat);
      return;
    }
    draw(state, events, seat, 1, "pick");
  }
  if (state.outcome) return;
  takeEffect(state, events, cards, shape);
  if (!state.outcome && handOf(state, seat).length <= (rules.semi_last_card ? 2 : 1)) {
    if (rules.last_card_penalty) state.announcing = seat;
    else announce(state, events, seat, false);
  }
}

/** However many cards are played, their call is made once, with a count of what it adds up to. */
function takeEffect(state: State, events: GameEvent[], cards: readonly Card[], shape: Shape | null): void {
  const { turn: seat, debt: owed, rules } = state;
  const effect = effectOf(cards, rules, state.hands.length, owed);
  const { call: kind, debt } = effect;
  const target = `${after(state, seat)}`;
  const several = (count: number) => (count > 1 ? { count } : {});
  state.turn = after(state, seat, 1 + effect.skips);
  state.debt = debt;
  // The demand stands, through any draws, until a card is played.
  state.demand = shape;
  if (!kind) return;
  if (shape && owed) events.push({ kind: "cancel", seat, target, count: 0 });
  if (shape) events.push({ kind, seat, shape });
  else if (kind === "general-market") events.push({ kind, seat, ...several(effect.markets) });
  else if (kind === "hold-on" && rules.hold_on === "again") events.push({ kind, seat, target });
  else if (effect.skips) events.push({ kind, seat, target, ...several(effect.skips) });
  else events.push({ kind, seat, target, count: debt });
  for (let market = 0; market < effect.markets; market++) {
    for (let places = 1; places < state.hands.length; places++) {
      draw(state, events, after(state, seat, places), 1, "pick");
    }
  }
  if (state.turn === seat && !state.outcome) events.push({ kind: "continue", seat });
}

function announce(state: State, events: GameEvent[], seat: number, forgot: boolean): void {
  state.announcing = null;
  if (forgot) {
    events.push({ kind: "forget", seat, count: state.rules.last_card_penalty });
    draw(state, events, seat, state.rules.last_card_penalty, "pick");
  } else {
    events.push({ kind: handOf(state, seat).length === 1 ? "last-card" : "semi-last-card", seat });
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
