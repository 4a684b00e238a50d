import { t } from "../../locales";
import type { GameEvent } from "../../net/messages";
import type { PastMove } from "../../net/story";
import type { Audience, Line, Narration } from "../narration";

/** Each step has this many ids: the first half for its move's lines, and the rest for notices. */
const IDS = 1000;

export interface Entry extends Line {
  /** Rises through the log. */
  id: number;
  /** Shared by the entries of one move. */
  move: number;
  /** It is no news, so it is not read out. */
  retold?: boolean;
  /** It tells of people coming or going, and not of a move. */
  notice?: boolean;
  /** The player was away for this move; or, on a notice, it says that they were. */
  missed?: boolean;
}

export function entriesOf(move: PastMove, narration: Narration, audience: Audience): Entry[] {
  const first = move.step * IDS;
  return narration
    .lines(move.events, { ...audience, byBot: move.by_bot })
    .map((line, n) => ({ ...line, id: first + n, move: first, retold: move.retold }));
}

/** A notice that follows the move at `step`, and the `earlier` notices. */
export function notice(earlier: Entry[], step: number, text: string): Entry {
  const id = Math.max((step + 0.5) * IDS, (earlier.at(-1)?.id ?? 0) + 1);
  return { id, move: id, text, notice: true };
}

/** What to say of the moves that were missed, if any is worth a line. */
export function missedWords(missed: PastMove[], narration: Narration, audience: Audience): string | null {
  const told = missed.filter(({ events }) => narration.lines(events, audience).length);
  if (!told.length) return null;
  const yours = (place?: string | null) => place?.split(".")[0] === String(audience.seat);
  const changes = ({ source, target }: GameEvent) => source && target && (yours(source) || yours(target));
  const words = t("log:missed", { count: told.length });
  return told.some(({ events }) => events.some(changes)) ? `${words} ${t("log:changed")}` : words;
}

/** The gist of the latest move. */
export function latest(log: Entry[]): Entry[] {
  const moves = log.filter((entry) => !entry.notice && !entry.aside);
  return moves.filter((entry) => entry.move === moves.at(-1)?.move);
}
