import { useEffect, useState } from "react";
import { isolate } from "../locales";
import type { Record } from "../net/messages";
import type { Coaching } from "../table/coach/coaching";
import type { Notes } from "./Note";
import { loadMistakes, type Source } from "./source";
import { t } from "./text";

/** Empty until the review has come. A move that a bot made for someone is no mistake of theirs. */
export function useReview(source: Source, record: Record, coaching: Coaching, names: string[]): Notes {
  const [notes, setNotes] = useState<Notes>(new Map());

  useEffect(() => {
    const abort = new AbortController();
    const audience = { seat: null, names: names.map(isolate) };
    void loadMistakes(source, abort.signal).then((mistakes) => {
      if (abort.signal.aborted) return;
      const own = mistakes.filter(({ move }) => !record.bot_moves?.includes(move));
      const worded = own.map(({ move, seat, better, cost }): [number, string] => [
        move + 1,
        t("replay:review.note", {
          name: audience.names[seat],
          better: coaching.instruct(better, audience),
          percent: Math.round(cost * 100),
        }),
      ]);
      setNotes(new Map(worded));
    });
    return () => abort.abort();
  }, [source, record, coaching, names]);

  return notes;
}
