import { useEffect, useState } from "react";
import type { Entry } from "./entries";
import styles from "./Notice.module.css";

const SHOWN_MS = 4000;

/** Who has just come or gone. It lies over the ticker for a moment; the announcer reads it out. */
export function Notice({ log }: { log: Entry[] }) {
  const newest = log.filter((entry) => entry.notice).at(-1);
  const [faded, setFaded] = useState<Entry>();

  useEffect(() => {
    const timer = setTimeout(() => setFaded(newest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [newest]);

  if (!newest || newest === faded) return null;
  return (
    <p key={newest.id} className={styles.notice} aria-hidden data-notice>
      <span>{newest.text}</span>
    </p>
  );
}
