import { useState } from "react";
import { canKeep } from "../ui/storage";
import styles from "./Problem.module.css";
import { t } from "./text";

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
