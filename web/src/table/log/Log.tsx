import { t } from "../../locales";
import type { Entry } from "./entries";
import styles from "./Log.module.css";

/** `ending` says why the round ended as it did. */
export function Log({ log, ending }: { log: Entry[]; ending?: string | null }) {
  if (!log.length) return <p className={styles.empty}>{t("log:empty")}</p>;
  const moves = new Map<number, Entry[]>();
  for (const entry of log) moves.set(entry.move, [...(moves.get(entry.move) ?? []), entry]);
  return (
    <ol className={styles.log} aria-label={t("log:newestFirst")}>
      {ending && <li>{ending}</li>}
      {[...moves].reverse().map(([move, entries]) => (
        <li key={move}>
          {entries.map(({ text }) => text).join(" ")}
          {entries.some(({ missed, notice }) => missed && !notice) && (
            <>
              {" "}
              <small className={styles.missed}>{t("log:missedMark")}</small>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
