import { useEffect, useState } from "react";
import { isolate, t } from "../locales";
import type { Record } from "../net/messages";
import type { Coaching } from "../table/coach/coaching";
import { Icon } from "../ui/Icon";
import styles from "./Note.module.css";
import { loadMistakes, type Source } from "./source";

/** What the coach says of each costly move, by the step that shows it. */
export type Notes = ReadonlyMap<number, string>;

/** What the coach says of a costly move. */
export function Note({ text }: { text: string }) {
  return (
    <span className={styles.note}>
      <Icon name="bulb" size="1.05em" /> {text}
    </span>
  );
}

/** Empty until the review has come. A move that a bot made for someone is no mistake of theirs. */
export function useReview(
  source: Source,
  record: Record,
  coaching: Coaching | undefined,
  names: string[],
): Notes {
  const [notes, setNotes] = useState<Notes>(new Map());

  useEffect(() => {
    if (!coaching) return;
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
