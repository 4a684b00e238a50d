import { debtAfter } from "../rules/apply";
import {
  type Card,
  cardNamed,
  GENERAL_MARKET,
  HOLD_ON,
  PICK_THREE,
  PICK_TWO,
  type Shape,
  SUSPENSION,
} from "../rules/cards";
import { answerTo, isSpecial, matches } from "../rules/legal";
import { type Move, plays, readMove } from "../rules/moves";
import type { Rules } from "../rules/options";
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

export const hasWon = ({ counts, seat }: Position) => counts[seat] === 0;

/** Whether this seat moves next, knowing all its cards. */
export function goesOn({ turn, seat, hand, counts, market }: Position): boolean {
  return turn === seat && hand.length > 0 && hand.length === counts[seat] && market >= 0;
}

export function takes({ top, demand, debt, rules }: Position, card: Card): boolean {
  return matches(card, top, demand, debt, rules);
}

export function movesFrom({ hand, seat, top, demand, debt, rules }: Position): Move[] {
  const moves: Move[] = [];
  hand.forEach((card, index) => {
    if (matches(card, top, demand, debt, rules) && hand.indexOf(card) === index) {
      moves.push(...plays(seat, card));
    }
  });
  if (!moves.length || debt || !rules.must_play) moves.push(readMove(`${seat} draw`));
  return moves;
}

/** The position after a move of this seat's. A pick that nothing can answer is paid at once. */
export function afterMove(before: Position, { card, shape }: Move): Position {
  const { rules, seat } = before;
  const position = { ...before, counts: before.counts.slice() };
  if (!card) return goToMarket(position);

  const players = position.counts.length;
  const place = before.hand.indexOf(card);
  position.hand = before.hand.filter((_, index) => index !== place);
  position.counts[seat] = position.hand.length;
  position.top = card;
  position.demand = shape;
  position.turn = (seat + 1) % players;
  if (rules.empty_market === "reshuffle") position.market += 1;
  if (!position.hand.length) {
    if (rules.finish_on_special || !isSpecial(card, rules)) return position;
    draw(position, seat, 1);
  }

  if (card.number === HOLD_ON) {
    position.turn = rules.hold_on === "again" ? seat : (seat + 2) % players;
  } else if (card.number === SUSPENSION && rules.suspension) {
    position.turn = (seat + 2) % players;
  } else if (card.number === PICK_TWO || card.number === PICK_THREE) {
    position.debt = debtAfter(card, before);
    if (answerTo(card, rules) === "none") goToMarket(position);
  } else if (card.number === GENERAL_MARKET) {
    for (let places = 1; places < players; places++) draw(position, (seat + places) % players, 1);
    if (rules.market_again) position.turn = seat;
  }
  return position;
}

function goToMarket(position: Position): Position {
  draw(position, position.turn, position.debt || 1);
  position.debt = 0;
  position.turn = (position.turn + 1) % position.counts.length;
  return position;
}

function draw(position: Position, seat: number, count: number): void {
  position.counts[seat] = (position.counts[seat] as number) + count;
  position.market -= count;
}
