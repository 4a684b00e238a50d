import { useEffect, useState } from "react";
import { useFit } from "../../ui/useFit";
import { type Entry, latest } from "./entries";
import styles from "./Ticker.module.css";
import { t } from "./text";

const NOTICE_MS = 4000;

interface Props {
  log: Entry[];
  /** What it shows before anything has happened. */
  resting: string;
  onOpen(): void;
}

/** The newest notice, for a moment. */
function useNotice(log: Entry[]): Entry | undefined {
  const newest = log.filter((entry) => entry.notice).at(-1);
  const id = newest?.id;
  const [faded, setFaded] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setFaded(id), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return id === faded ? undefined : newest;
}

/** The latest move, or who has just come or gone. A tap opens the log. The announcer reads it all out. */
export function Ticker({ log, resting, onOpen }: Props) {
  const notice = useNotice(log);
  const words = (notice ? [notice] : latest(log)).map((entry) => entry.text).join(" ") || resting;
  const box = useFit<HTMLSpanElement>(words);
  return (
    <button
      type="button"
      className={styles.ticker}
      aria-label={t("log:title")}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span ref={box} className={styles.words} data-notice={notice && ""} aria-hidden>
        {/* A new element each time: centred words that change in place are a layout shift. */}
        <span key={words}>{words}</span>
      </span>
    </button>
  );
}
