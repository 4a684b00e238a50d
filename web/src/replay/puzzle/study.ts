import { isolate } from "../../locales";
import type { Puzzle } from "../../net/messages";
import type { Coaching } from "../../table/coach/coaching";

/** A puzzle, with all that it takes to judge a try and put it into words. */
export interface Study {
  puzzle: Puzzle;
  coaching: Coaching;
  /** By seat. */
  names: string[];
  /** Chances that differ by no more than this cannot be told apart. */
  error: number;
}

/** The solver is spoken to as the player whose seat they have, and that player has this `name`. */
export function seatOf({ puzzle: { round }, names }: Study) {
  const audience = { seat: round.seat, names: names.map(isolate) };
  return { audience, name: audience.names[round.seat ?? 0] };
}
