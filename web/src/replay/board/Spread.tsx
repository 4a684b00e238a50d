import { type CSSProperties, type ReactNode, useRef } from "react";
import { useSize } from "../../ui/useSize";
import styles from "./Spread.module.css";

interface Props {
  seats: ReactNode[];
  /** Drawn under the middle's cards. */
  cloth: ReactNode;
  /** Each hand lies in two rows, and so wants height more than width. */
  squares?: boolean;
  /** The middle of the table. */
  children: ReactNode;
}

/** The seats in order, half on each side of the middle. */
export function Spread({ seats, cloth, squares = false, children }: Props) {
  const half = Math.ceil(seats.length / 2);
  const middle = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(middle) ?? { width: 0, height: 0 };
  return (
    <div
      className={styles.spread}
      data-crowded={!squares && seats.length > 3}
      data-squares={squares}
      style={{ "--far": half, "--near": seats.length - half } as CSSProperties}
    >
      <div className={styles.far}>{seats.slice(0, half)}</div>
      <div
        ref={middle}
        className={styles.middle}
        style={{ "--w": `${width}px`, "--h": `${height}px` } as CSSProperties}
      >
        <div className={styles.cloth}>{cloth}</div>
        <div className={styles.spots}>{children}</div>
      </div>
      <div className={styles.near}>{seats.slice(half)}</div>
    </div>
  );
}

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
