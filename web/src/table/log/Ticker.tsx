import { Icon } from "../../ui/Icon";
import { type Entry, latest } from "./entries";
import styles from "./Ticker.module.css";
import { t } from "./text";

interface Props {
  log: Entry[];
  /** What it shows before anything has happened. */
  resting: string;
  onOpen(): void;
}

/** The latest move. A tap opens the log. */
export function Ticker({ log, resting, onOpen }: Props) {
  const entries = latest(log);
  return (
    <div className={styles.ticker}>
      <p key={entries[0]?.id} className={styles.words} aria-hidden>
        {entries.map((entry) => entry.text).join(" ") || resting}
      </p>
      <button
        type="button"
        className={styles.open}
        aria-label={t("log:title")}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        <Icon name="log" />
      </button>
    </div>
  );
}
