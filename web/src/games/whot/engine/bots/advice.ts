import type { Advice } from "../../../../net/messages";
import type { Card } from "../rules/cards";
import { callOf, effectOf } from "../rules/effects";
import type { Move } from "../rules/moves";
import type { Guesses } from "./guess";
import { sum } from "./memory";
import { afterMove, goesOn, hasWon, lastOf, movesFrom, type Position, playableOn, takes } from "./position";
import type { Weighed } from "./weighing";

type Reason = [why: string, facts: NonNullable<Advice["facts"]>];

const HOPELESS = 0.005;
/** In percent. Lower odds are no reason for a move. */
const LIKELY = 50;
/** Cards in the market. */
const COUNT_NEAR = 6;
const COUNT_IN_SIGHT = 24;

/** An estimate never claims to be sure. The small term makes a half round alike in both languages. */
const percentOf = (chance: number) => Math.max(1, Math.min(99, Math.floor(100 * chance + 0.5 + 1e-9)));
const nextSeat = ({ seat, counts }: Position) => (seat + 1) % counts.length;
const matches = ({ top, demand, debt, rules }: Position) => playableOn(top, demand, debt, rules);
const countsWithin = ({ rules, market }: Position, cards: number) =>
  rules.empty_market === "count" && market <= cards;

/** The most telling thing that is true of a move, and speaks for it. */
export function explain(best: Weighed, guesses: Guesses): Reason {
  const position = guesses.start;
  const { move } = best;
  const { debt } = position;
  const playable = position.hand.some((card) => takes(position, card));
  if (!playable) return debt ? ["no-answer", { count: debt }] : ["no-match", {}];
  const after = afterMove(position, move);
  const ending = ofEnding(best, after);
  if (ending) return ending;
  const percent = percentOf(best.chance);
  if (!move.card) {
    if (debt) return ["save-answer", { count: debt }];
    return [countsWithin(position, COUNT_NEAR) && percent >= LIKELY ? "wait-count" : "wait", { percent }];
  }

  const card = lastOf(move.cards).name;
  if (debt && after.hand.length) return move.shape ? ["whot-blocks", { count: debt }] : ["answer", { card }];
  if (movesFrom(position).every((other) => other === move || !other.card)) return ["only-card", { card }];
  const reason = ofEffect(move, after, guesses) ?? ofShape(move, after, guesses);
  if (reason) return reason;
  if (move.shape) return ["name-best", { shape: move.shape, percent }];
  return ofHand(move, guesses) ?? ["best-chance", { card, percent }];
}

function ofEnding({ move: { cards }, end, chance }: Weighed, after: Position): Reason | null {
  if (hasWon(after) && cards.length > 1) return ["deck-out", { count: cards.length }];
  if (hasWon(end)) return [hasWon(after) ? "go-out" : "chain-out", { card: lastOf(cards).name }];
  if (chance === 1) return ["count-won", {}];
  if (chance < HOPELESS) return ["hopeless", {}];
  const percent = percentOf(chance);
  return end.market < 0 ? [percent >= LIKELY ? "count-likely" : "count-best", { percent }] : null;
}

function ofEffect({ cards }: Move, after: Position, guesses: Guesses): Reason | null {
  const { rules, counts, debt } = guesses.start;
  const card = lastOf(cards).name;
  const effect = effectOf(cards, rules, counts.length, debt);
  const seat = nextSeat(after);
  if (effect.debt) {
    if (after.market < after.debt) return null; // there are not that many to draw
    const sure = !after.debt || guesses.at(seat, after.counts[seat] as number).lacks(matches(after));
    return [sure ? "sure-pick" : "pick", { card, seat, count: effect.debt }];
  }
  if (goesOn(after) && after.hand.some((next) => takes(after, next))) return ["go-again", { card }];
  // With nothing to follow it, a skip that brings the turn straight back gains nothing.
  const skips = after.turn === after.seat ? 0 : effect.skips;
  if (skips > 1) return ["skip-several", { card, count: skips }];
  if (cards.length > 1) return ["deck", { card, count: cards.length }];
  if (effect.markets) return ["general-market", { card }];
  return skips ? ["skip", { card, seat }] : null;
}

function ofShape(move: Move, after: Position, guesses: Guesses): Reason | null {
  const { start } = guesses;
  const seat = nextSeat(start);
  /** Whether the next player simply has to match the top card. */
  const passesOn = (end: Position) =>
    end.turn === seat && !end.debt && end.counts[seat] === start.counts[seat];
  if (!passesOn(after)) return null;
  const card = after.top.name;
  const shape = move.shape ?? after.top.shape;
  const held = after.hand.flatMap((other) => other.shape ?? []);
  const countOf = (wanted: string | null) => held.filter((other) => other === wanted).length;
  const count = countOf(shape);
  const longest = count === Math.max(...held.map(countOf));
  const rival = guesses.at(seat, after.counts[seat] as number);
  const named: Reason[1] = move.shape ? { shape: move.shape } : { card };
  if (rival.lacks(matches(after))) return [move.shape ? "name-sure" : "sure-block", { ...named, seat }];
  if (move.shape && longest) return ["name-long", named];

  // Odds speak for a move only if no other of its kind has better.
  const stuck = (end: Position) => percentOf(1 - rival.holds(matches(end)));
  const rest = movesFrom(start).filter((one) => one.card && !one.shape === !move.shape);
  const ends = rest.map((one) => afterMove(start, one));
  const percent = stuck(after);
  if (guesses.informed && percent >= Math.max(LIKELY, ...ends.filter(passesOn).map(stuck))) {
    return [move.shape ? "name-lacking" : "block", { ...named, seat, percent }];
  }
  const chosen = ends.some((end) => end.top.shape !== shape);
  return shape && longest && count >= 2 && chosen ? ["long-shape", { card, shape, count }] : null;
}

/** What one card leaves in hand. Each reason is given only if no other play could claim it. */
function ofHand(move: Move, guesses: Guesses): Reason | null {
  if (move.cards.length > 1) return null;
  const { start, kinds, copies } = guesses;
  const { name: card, score } = move.card as Card;
  const rest = movesFrom(start).filter((one) => one.card && !one.shape && one !== move);
  const other = rest[0]?.card?.name;
  if (!other) return ["keep-whot", { card }];
  const special = (one: Move) => callOf(one.card as Card, start.rules);
  if (!special(move) && rest.every(special)) return ["keep-special", { card, other }];
  const dearest = rest.every((one) => score > sum(one.cards.map((shed) => shed.score)));
  if (dearest && countsWithin(start, COUNT_IN_SIGHT)) return ["shed-high", { card, count: score }];

  /** How many of the unseen cards share a shape or a number with one that this play leaves in hand. */
  function cover(play: Move): number {
    const { hand } = afterMove(start, play);
    const met = kinds.filter(({ shape, number }) =>
      hand.some((held) => held.shape === shape || held.number === number),
    );
    return sum(met.map(({ id }) => copies[id] as number));
  }
  return rest.every((one) => cover(move) > cover(one)) ? ["mix", { card }] : null;
}
