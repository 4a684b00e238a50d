import type { Snapshot } from "./connection";
import type { Update } from "./messages";
import { storyAfter } from "./story";

const CHAT_LINES = 200;

export const NOTHING_YET: Snapshot = {
  online: false,
  you: null,
  table: null,
  round: null,
  roundAt: 0,
  chat: [],
};

/** An update leaves out what has not changed, unless it names `you`: then it is the whole table. */
export function updated(before: Snapshot, update: Update, now: number): Snapshot {
  const base = update.you == null ? before : { ...NOTHING_YET, you: update.you };
  const table = update.table ?? base.table;
  const sameRound = table?.rounds === before.table?.rounds && table?.status !== "lobby";
  return {
    online: true,
    you: base.you,
    table,
    round: table?.status === "lobby" ? null : (update.round ?? base.round),
    roundAt: update.round ? now : base.roundAt,

    story: storyAfter((sameRound && before.story) || [], update),
    comeback: update.story ?? (sameRound ? base.comeback : undefined),
    chat: update.chat ? [...base.chat, ...update.chat].slice(-CHAT_LINES) : base.chat,
  };
}
