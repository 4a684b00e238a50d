import type { CSSProperties, ReactNode } from "react";
import styles from "./Spread.module.css";

interface Props {
  seats: ReactNode[];
  /** Drawn under the middle's cards. */
  cloth: ReactNode;
  /** The middle of the table. */
  children: ReactNode;
}

/** The seats in order, half on each side of the middle. */
export function Spread({ seats, cloth, children }: Props) {
  const half = Math.ceil(seats.length / 2);
  return (
    <div className={styles.spread} style={{ "--far": half, "--near": seats.length - half } as CSSProperties}>
      <div className={styles.far}>{seats.slice(0, half)}</div>
      <div className={styles.middle}>
        <div className={styles.cloth}>{cloth}</div>
        <div className={styles.spots}>{children}</div>
      </div>
      <div className={styles.near}>{seats.slice(half)}</div>
    </div>
  );
}
