import type { GameEvent } from "../../net/messages";
import type { Audience, Line, Telling } from "./telling";

const KEPT = 30;

export interface Entry extends Line {
  id: number;
  /** Shared by the entries of one move. */
  move: number;
  /** Its face has been struck out since it was written. */
  struck?: boolean;
  /** It tells of people coming or going, and not of a move. */
  notice?: boolean;
}

/** The entry without the face that it names. */
export function struck(entry: Entry): Entry {
  const { id, move, face } = entry;
  return face ? { id, move, text: face.without, struck: true } : entry;
}

/** The log after a move, oldest first. A deal starts it afresh. */
export function logged(log: Entry[], events: GameEvent[], telling: Telling, audience: Audience): Entry[] {
  const move = (log.at(-1)?.id ?? 0) + 1;
  const added = telling.lines(events, audience).map((line, n) => ({ ...line, id: move + n, move }));
  if (events[0]?.kind === "deal") return added;
  const kept = log.map((entry) => {
    const { face } = entry;
    const hidden = face && events.some((event) => telling.hides?.(event, face.card));
    return hidden ? struck(entry) : entry;
  });
  return [...kept, ...added].slice(-KEPT);
}

/** The log with a notice added. */
export function noted(log: Entry[], text: string): Entry[] {
  const id = (log.at(-1)?.id ?? 0) + 1;
  return [...log, { id, move: id, text, notice: true }].slice(-KEPT);
}

/** The entries of the latest move. */
export function latest(log: Entry[]): Entry[] {
  const moves = log.filter((entry) => !entry.notice);
  return moves.filter((entry) => entry.move === moves.at(-1)?.move);
}
