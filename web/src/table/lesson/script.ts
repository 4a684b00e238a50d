import type { TextKey } from "../../locales";
import type { Update } from "../../net/messages";

/** One moment of a lesson's record, as a server would send it. `make types` writes these. */
export interface Frame {
  update: Update;
  /** The move that the learner makes from here. Without one, the table moves next. */
  awaits?: string;
}

/** Something on the table: by `data-card`, by `data-place`, or by the start of its accessible name. */
export type Target = { card: string } | { place: string } | { name: TextKey };

/** One sentence from the coach. The last step of a lesson is said once the round is over. */
export interface Step {
  say: TextKey;
  /** What to tap, in order, for the learner's next move. Without it the table waits for "Next". */
  tap?: Target[];
  /** The tap is no move: it puts down the cards that were looked at. */
  putsDown?: boolean;
  /** While it is read, the table plays on to the learner's next move, and so never seems to be stuck. */
  playsOn?: boolean;
}

export interface Script {
  frames: readonly Frame[];
  steps: readonly Step[];
  /** The same lesson, rewritten to open with `move`, where any opening teaches as much as the record's. */
  around?(move: string): Script | undefined;
}
