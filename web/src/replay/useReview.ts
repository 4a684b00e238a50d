import { useEffect, useState } from "react";
import type { Coaching } from "../table/coach/coaching";
import { isolate } from "../text";
import type { Notes } from "./Note";
import { loadMistakes, type Source } from "./source";
import { t } from "./text";

/** Empty until the review has come. */
export function useReview(source: Source, coaching: Coaching, names: string[]): Notes {
  const [notes, setNotes] = useState<Notes>(new Map());

  useEffect(() => {
    const abort = new AbortController();
    const audience = { seat: null, names: names.map(isolate) };
    void loadMistakes(source, abort.signal).then((mistakes) => {
      if (abort.signal.aborted) return;
      const worded = mistakes.map(({ move, seat, better, cost }): [number, string] => [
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
  }, [source, coaching, names]);

  return notes;
}
