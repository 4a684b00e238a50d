import { useEffect, useState } from "react";
import type { Connection } from "../net/connection";
import type { GameEvent } from "../net/messages";
import { firstText } from "../text";
import styles from "./Calls.module.css";

const SHOWN_MS = 1800;

function callOf({ kind, count, shape }: GameEvent): string {
  const named = firstText([`whot:shapeWords.${shape}`], "");
  return firstText([`whot:calls.${kind}`], "", { count: count ?? undefined, shape: named });
}

/** The table talk of the latest move that had any. */
export function Calls({ connection }: { connection: Connection }) {
  const [said, setSaid] = useState<{ words: string; step: number | undefined } | null>(null);

  useEffect(
    () =>
      connection.subscribe((events) => {
        const words = events.map(callOf).filter(Boolean).slice(0, 2).join(" ");
        if (words) setSaid({ words, step: connection.snapshot().round?.step });
      }),
    [connection],
  );

  useEffect(() => {
    if (!said) return;
    const timer = setTimeout(() => setSaid(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);

  return (
    <div className={styles.calls} aria-live="polite">
      {said && (
        <p key={said.step} className={styles.call}>
          {said.words}
        </p>
      )}
    </div>
  );
}
