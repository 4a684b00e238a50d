import type { ReactNode } from "react";
import styles from "./Spot.module.css";

/** A labelled place in the middle of the table, the size of a card. */
export function Spot({ label, place, children }: { label: string; place?: string; children?: ReactNode }) {
  return (
    <div className={styles.spot}>
      <div className={styles.place} data-place={place}>
        {children}
      </div>
      <span className={styles.label}>{label}</span>
    </div>
  );
}
