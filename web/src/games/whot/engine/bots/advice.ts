import type { Advice } from "../../../../net/messages";
import { type Card, WHOT } from "../rules/cards";
import { effectOf } from "../rules/effects";
import type { Move } from "../rules/moves";
import type { Guesser } from "./guess";
import { afterMove, goesOn, hasWon, lastOf, movesFrom, type Position, takes } from "./position";

type Reason = [why: string, facts: NonNullable<Advice["facts"]>];

/** An estimate never claims to be sure. */
const percent = (chance: number) => Math.max(1, Math.min(99, Math.round(100 * chance)));

/** The most telling thing that is true of a move. */
export function explain(move: Move, chance: number, position: Position, guessAt: Guesser): Reason {
  const playable = new Set(position.hand.filter((card) => takes(position, card)));
  if (!move.card) {
    if (position.debt) return [playable.size ? "save-answer" : "no-answer", { count: position.debt }];
    return [playable.size ? "wait" : "no-match", {}];
  }

  const card = lastOf(move.cards).name;
  const count = move.cards.length;
  const end = afterMove(position, move);
  if (hasWon(end) && count > 1) return ["deck-out", { count }];
  if (chance === 1) return [hasWon(end) ? "go-out" : "chain-out", { card }];
  if (position.debt && end.hand.length) {
    return move.shape ? ["whot-blocks", { count: position.debt }] : ["answer", { card }];
  }
  if (movesFrom(position).every((other) => other === move || !other.card)) return ["only-card", { card }];
  const reason = ofEffect(move.cards, position, end) ?? ofShape(move, end, guessAt);
  if (reason) return reason;
  if (!move.shape && playable.has(WHOT)) return ["keep-whot", { card }];
  return ["best-chance", { card, percent: percent(chance) }];
}

function ofEffect(cards: readonly Card[], position: Position, end: Position): Reason | null {
  const { rules, counts, debt } = position;
  const card = lastOf(cards).name;
  const effect = effectOf(cards, rules, counts.length, debt);
  const seat = (position.seat + 1) % counts.length;
  if (effect.debt) {
    const count = end.debt || (end.counts[seat] as number) - (counts[seat] as number);
    return [end.debt ? "pick" : "sure-pick", { card, seat, count }];
  }
  if (goesOn(end) && end.hand.some((next) => takes(end, next))) return ["go-again", { card }];
  const again = effect.markets || (effect.call === "hold-on" && rules.hold_on === "again");
  if (effect.skips > 1 && !again) return ["skip-several", { card, count: effect.skips }];
  if (cards.length > 1) return ["deck", { card, count: cards.length }];
  if (effect.markets) return ["general-market", { card }];
  return effect.skips ? ["skip", { card, seat }] : null;
}

function ofShape(move: Move, end: Position, guessAt: Guesser): Reason | null {
  const card = end.top.name;
  const shape = move.shape ?? end.top.shape;
  const held = end.hand.flatMap((other) => other.shape ?? []);
  const countOf = (wanted: string | null) => held.filter((other) => other === wanted).length;
  const count = countOf(shape);
  const stuck = 1 - guessAt(end.turn, end.counts[end.turn] as number).holds((next) => takes(end, next));
  const odds = { seat: end.turn, percent: percent(stuck) };
  if (move.shape) {
    if (count === Math.max(...held.map(countOf))) return ["name-long", { shape: move.shape }];
    return ["name-lacking", { shape: move.shape, ...odds }];
  }
  if (stuck >= 0.5) return ["block", { card, ...odds }];
  return shape && count >= 2 ? ["long-shape", { card, shape, count }] : null;
}
