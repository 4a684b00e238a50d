import { useState } from "react";
import { t } from "../../locales";
import { useTimeout } from "../../ui/timing";
import { useFit } from "../../ui/useFit";
import { type Entry, latest } from "./entries";
import styles from "./Ticker.module.css";

const NOTICE_MS = 4000;
const MISSED_MS = 10_000;

interface Props {
  log: Entry[];
  /** What it shows before anything has happened. */
  resting: string;
  onOpen(): void;
}

/** The entry, until it has been up for `ms`. */
function useBriefly(entry: Entry | undefined, ms: number): Entry | undefined {
  const id = entry?.id;
  const [faded, setFaded] = useState<number>();
  useTimeout(ms, id, () => setFaded(id));
  return id === faded ? undefined : entry;
}

/** The latest move, or who has just come or gone. A tap opens the log. The announcer reads it all out. */
export function Ticker({ log, resting, onOpen }: Props) {
  const newest = (missed: boolean) =>
    log.filter((one) => one.notice && Boolean(one.missed) === missed).at(-1);
  const people = useBriefly(newest(false), NOTICE_MS);
  const notice = useBriefly(newest(true), MISSED_MS) ?? people;
  const words = (notice ? [notice] : latest(log)).map((entry) => entry.text).join(" ") || resting;
  const box = useFit<HTMLParagraphElement>(words);
  const missed = log.filter((entry) => entry.missed).at(-1)?.id;
  const [read, setRead] = useState<number>();
  const unread = missed !== undefined && missed !== read;
  return (
    <div className={styles.ticker} data-unread={unread}>
      <p
        ref={box}
        className={styles.words}
        data-notice={notice && (notice.missed ? "missed" : "people")}
        aria-hidden
      >
        {/* A new element each time: centred words that change in place are a layout shift. */}
        <span key={words}>{words}</span>
      </p>
      <button
        type="button"
        className={styles.open}
        aria-label={t("log:title")}
        aria-haspopup="dialog"
        onClick={() => {
          setRead(missed);
          onOpen();
        }}
      />
    </div>
  );
}

const LINGER_MS = 6000;
const MOST_LINES = 8;

/** Reads each new entry to a screen reader. Old ones leave, so that they are not met again when browsing. */
export function Announcer({ log }: { log: Entry[] }) {
  const newest = log.at(-1)?.id ?? 0;
  const [read, setRead] = useState(0);

  useTimeout(LINGER_MS, newest, () => setRead(newest));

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
