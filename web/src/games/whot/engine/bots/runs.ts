// Looking ahead along runs: cards played one after another, while their player keeps the turn.
import type { Card } from "../rules/cards";
import { effectOf, mayFinishOn } from "../rules/effects";
import type { Move } from "../rules/moves";
import type { Rules } from "../rules/options";
import { playable } from "../rules/rules";
import { afterMove, goesOn, movesFrom, type Position } from "./position";

/** A hand full of specials has too many runs to try them all. */
const MOST_STEPS = 24;
/** The search goes a move deeper only while there are this few positions to judge. */
const MOST_LINES = 24;

/** Whether the turn comes straight back, if a pick goes unanswered. */
export function keepsTurn(card: Card, rules: Rules, players: number): boolean {
  const { skips, debt } = effectOf([card], rules, players);
  return skips + (debt ? 1 : 0) === players - 1;
}

/** For each card of a hand, the most cards that can be shed in one run that starts with it. */
export function longestRuns(hand: readonly Card[], rules: Rules, players: number): number[] {
  const played = hand.map(() => false);
  const keeps = hand.map((card) => keepsTurn(card, rules, players));
  let steps = 0;

  function from(index: number, left: number): number {
    const card = hand[index] as Card;
    if (left === 1) return mayFinishOn(card, rules) ? 1 : 0;
    if (!keeps[index] || steps++ >= MOST_STEPS) return 1;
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
  while (lines.some(({ end }) => goesOn(end))) {
    const deeper: Line[] = [];
    for (const line of lines) {
      const { first, end } = line;
      if (goesOn(end)) for (const move of movesFrom(end)) deeper.push({ first, end: afterMove(end, move) });
      else deeper.push(line);
    }
    if (deeper.length > MOST_LINES) break;
    lines = deeper;
  }
  return lines;
}
