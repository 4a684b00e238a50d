import { useState } from "react";
import { canKeep } from "../browser/storage";
import { t } from "../locales";
import styles from "../ui/Problem.module.css";

/** Says beforehand what would lose a seat, in a browser that keeps nothing. */
export function StorageWarning() {
  const [lacking] = useState(() => (["tab", "browser"] as const).find((scope) => !canKeep(scope)));
  if (!lacking) return null;
  return (
    <p role="alert" className={`${styles.problem} ${styles.warning}`}>
      {t(`lobby:storage.${lacking}`)}
    </p>
  );
}
