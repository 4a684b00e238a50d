import type { ReactNode } from "react";
import styles from "./CardFan.module.css";

/** Three cards, fanned out. */
export function CardFan({ children }: { children: ReactNode }) {
  return <span className={styles.fan}>{children}</span>;
}
