import type { ReactNode } from "react";
import styles from "./Panel.module.css";

/** A card of controls on the night backdrop. */
export function Panel({ children }: { children: ReactNode }) {
  return <section className={styles.panel}>{children}</section>;
}
