// Looking ahead along runs: cards played one after another, while their player keeps the turn.
import { type Card, DECKS, WHOT } from "../rules/cards";
import { effectOf, mayFinishOn } from "../rules/effects";
import type { Move } from "../rules/moves";
import type { Rules } from "../rules/options";
import { playable } from "../rules/rules";
import { afterMove, goesOn, movesFrom, type Position } from "./position";

/** A hand full of specials has too many runs to try them all. */
const MOST_STEPS = 24;
/** The search goes a move deeper only while there are this few positions to judge. */
const MOST_LINES = 24;
/** The same under `decking`, where a hand has several times as many moves. */
const MOST_DECKING_LINES = 96;

/** Whether the turn comes straight back after a play, if a pick goes unanswered. */
export function keepsTurn(cards: readonly Card[], rules: Rules, players: number): boolean {
  const { skips, debt } = effectOf(cards, rules, players);
  return skips + (debt ? 1 : 0) === players - 1;
}

const KEEPERS = new WeakMap<Rules, Set<Card>[]>();

/** The cards that keep the turn when played alone. */
export function keepers(rules: Rules, players: number): ReadonlySet<Card> {
  const known = KEEPERS.get(rules) ?? [];
  if (!known[players]) {
    known[players] = new Set(DECKS[rules.deck].filter((card) => keepsTurn([card], rules, players)));
    KEEPERS.set(rules, known);
  }
  return known[players];
}

/** For each card of a hand, the most cards that can be shed in one run that starts with it. */
export function longestRuns(hand: readonly Card[], rules: Rules, players: number): number[] {
  const played = hand.map(() => false);
  const keeping = keepers(rules, players);
  const keeps = hand.map((card) => keeping.has(card));
  let steps = 0;

  /** A run ends with a card that gives up the turn, and under `decking` with all of its number. */
  function lastPlay(first: Card, left: number): number {
    let count = 1;
    if (rules.decking && first !== WHOT) {
      count = 0;
      for (let at = 0; at < hand.length; at++) count += +(hand[at]?.number === first.number && !played[at]);
    }
    return count === left && !mayFinishOn(first, rules) ? count - 1 : count;
  }

  function from(index: number, left: number): number {
    const card = hand[index] as Card;
    if (left === 1 || !keeps[index] || steps++ >= MOST_STEPS) return lastPlay(card, left);
    played[index] = true;
    let longest = 0;
    for (let other = 0; other < hand.length && longest < left - 1; other++) {
      if (!played[other] && playable(hand[other] as Card, card, null, 0, rules)) {
        longest = Math.max(longest, from(other, left - 1));
      }
    }
    played[index] = false;
    return 1 + longest;
  }

  return hand.map((_, index) => {
    steps = 0;
    return from(index, hand.length);
  });
}

export interface Line {
  first: Move;
  end: Position;
}

/** Where each move can lead. Nobody else has a choice on the way, so a move is worth its best line. */
export function linesFrom(position: Position): Line[] {
  let lines = movesFrom(position).map((first) => ({ first, end: afterMove(position, first) }));
  const most = position.rules.decking ? MOST_DECKING_LINES : MOST_LINES;
  while (lines.some(({ end }) => goesOn(end))) {
    const deeper: Line[] = [];
    for (const line of lines) {
      const { first, end } = line;
      if (goesOn(end)) for (const move of movesFrom(end)) deeper.push({ first, end: afterMove(end, move) });
      else deeper.push(line);
      if (deeper.length > most) return lines;
    }
    lines = deeper;
  }
  return lines;
}
