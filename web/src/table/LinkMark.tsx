import { t } from "../locales";
import styles from "./LinkMark.module.css";

/** A weak signal, for the corner of the avatar of a player whose connection is poor. */
export function LinkMark() {
  const label = t("table:poorLink");
  return (
    <span className={styles.mark} role="img" aria-label={label} title={label}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M3 9h2.6v3.5H3z" />
        <path d="M6.7 6.5h2.6v6H6.7zM10.4 3.5H13v9h-2.6z" opacity="0.35" />
      </svg>
    </span>
  );
}
