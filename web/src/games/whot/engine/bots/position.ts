import { type Card, cardNamed, DECKS, SHAPES, type Shape, WHOT } from "../rules/cards";
import { answersTo, effectOf, mayFinishOn } from "../rules/effects";
import type { Move } from "../rules/moves";
import type { Rules } from "../rules/options";
import { movesOf, playable } from "../rules/rules";
import type { Seen } from "./bot";

/** A round as one seat knows it, now or after some moves of its own. */
export interface Position {
  rules: Rules;
  seat: number;
  hand: readonly Card[];
  /** Every seat's cards. This seat's are more than `hand` once it has drawn cards that it has yet to see. */
  counts: number[];
  top: Card;
  demand: Shape | null;
  debt: number;
  turn: number;
  /** Cards left to draw before the round ends by count, and below 0 once it has. */
  market: number;
}

export function positionOf({ rules, seat, view }: Seen): Position {
  return {
    rules,
    seat,
    hand: view.hand.map((name) => cardNamed(name) as Card),
    counts: view.counts,
    top: cardNamed(view.top) as Card,
    demand: view.demand ?? null,
    debt: view.debt ?? 0,
    turn: view.turn,
    market: view.deck + (rules.empty_market === "reshuffle" ? view.pile - 1 : 0),
  };
}

export const hasWon = ({ counts, seat, market }: Position) => counts[seat] === 0 && market >= 0;

/** Whether this seat moves next, knowing all its cards. */
export function goesOn({ turn, seat, hand, counts, market }: Position): boolean {
  return turn === seat && hand.length > 0 && hand.length === counts[seat] && market >= 0;
}

export function takes({ top, demand, debt, rules }: Position, card: Card): boolean {
  return playable(card, top, demand, debt, rules);
}

const PLAYABLE = new WeakMap<Rules, Map<number, Card[]>>();

/** Every card of the deck that may be played on `top`, as the rules judge it. */
export function playableOn(top: Card, demand: Shape | null, debt: number, rules: Rules): readonly Card[] {
  let known = PLAYABLE.get(rules);
  if (!known) {
    known = new Map();
    PLAYABLE.set(rules, known);
  }
  const key = top.id * 8 + (debt ? 6 : demand ? SHAPES.indexOf(demand) : 5);
  let cards = known.get(key);
  if (!cards) {
    cards = [...DECKS[rules.deck], WHOT].filter((card) => playable(card, top, demand, debt, rules));
    known.set(key, cards);
  }
  return cards;
}

/** The legal moves, with only the first of those that lay the same cards and leave the same one on top. */
export function movesFrom(position: Position): Move[] {
  const moves = movesOf(position.seat, position.hand, position.top, position);
  const met = new Set<number>();
  return moves.filter(({ cards }) => {
    if (cards.length < 2) return true;
    const gist = cards.reduce((shapes, { suit }) => shapes + 2 ** suit, 32 * lastOf(cards).id);
    return !met.has(gist) && met.add(gist);
  });
}

/** The card of a play that ends on top. */
export const lastOf = (cards: readonly Card[]) => cards[cards.length - 1] as Card;

/** The position after a move of this seat's. A pick that nothing can answer is paid at once. */
export function afterMove(before: Position, { cards, shape }: Move): Position {
  const { rules, seat } = before;
  const position = { ...before, counts: before.counts.slice() };
  if (!cards.length) return goToMarket(position);

  const players = position.counts.length;
  const card = lastOf(cards);
  const places = cards.map((one) => before.hand.indexOf(one));
  position.hand = before.hand.filter((_, index) => !places.includes(index));
  position.counts[seat] = position.hand.length;
  position.top = card;
  position.demand = shape;
  position.turn = (seat + 1) % players;
  if (rules.empty_market === "reshuffle") position.market += cards.length;
  if (!position.hand.length) {
    if (mayFinishOn(card, rules)) return position;
    draw(position, seat, 1);
  }

  const { skips, debt, markets } = effectOf(cards, rules, players, before.debt);
  position.turn = (seat + 1 + skips) % players;
  position.debt = debt;
  for (let market = 0; market < markets; market++) {
    for (let other = 1; other < players; other++) draw(position, (seat + other) % players, 1);
  }
  return debt && !answersTo(card, rules).length ? goToMarket(position) : position;
}

export function goToMarket(position: Position): Position {
  draw(position, position.turn, position.debt || 1);
  position.debt = 0;
  position.turn = (position.turn + 1) % position.counts.length;
  return position;
}

/** A draw that the market cannot fill takes what there is, and ends the round. */
function draw(position: Position, seat: number, count: number): void {
  position.counts[seat] = (position.counts[seat] as number) + Math.min(count, Math.max(0, position.market));
  position.market -= count;
}
