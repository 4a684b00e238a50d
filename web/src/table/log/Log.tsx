import type { Entry } from "./entries";
import styles from "./Log.module.css";
import { t } from "./text";

export function Log({ log }: { log: Entry[] }) {
  if (!log.length) return <p className={styles.empty}>{t("log:empty")}</p>;
  const moves = [...new Set(log.map((entry) => entry.move))].reverse();
  return (
    <ol className={styles.log} aria-label={t("log:newestFirst")}>
      {moves.map((move) => (
        <li key={move}>{log.flatMap((entry) => (entry.move === move ? entry.text : [])).join(" ")}</li>
      ))}
    </ol>
  );
}
