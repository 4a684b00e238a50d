import { useEffect, useState } from "react";
import type { Entry } from "./entries";

const LINGER_MS = 6000;
const MOST_LINES = 8;

/** Reads each new entry to a screen reader. Old ones leave, so that they are not met again when browsing. */
export function Announcer({ log }: { log: Entry[] }) {
  const newest = log.at(-1)?.id ?? 0;
  const [read, setRead] = useState(0);

  useEffect(() => {
    const timer = setTimeout(() => setRead(newest), LINGER_MS);
    return () => clearTimeout(timer);
  }, [newest]);

  return (
    <div className="visually-hidden" aria-live="polite" aria-relevant="additions" data-announcer>
      {log
        .slice(-MOST_LINES)
        .filter((entry) => entry.id > read && !entry.retold)
        .map((entry) => (
          <p key={entry.id}>{entry.text}</p>
        ))}
    </div>
  );
}
