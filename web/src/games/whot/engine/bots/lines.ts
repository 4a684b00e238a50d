import type { Move } from "../rules/moves";
import { afterMove, goesOn, movesFrom, type Position } from "./position";

/** The search's budget: it goes a move deeper only while there are this few positions to judge. */
const MOST_LINES = 24;

export interface Line {
  first: Move;
  end: Position;
}

/** Where each move can lead while this seat keeps the turn. Nobody else has a choice on the way. */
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
