import type { CSSProperties, ReactNode } from "react";
import styles from "./Stack.module.css";

interface Props {
  place: string;
  /** How many cards it holds, which sets its thickness. */
  count: number;
  /** The cards that can be seen, lowest first. They lie on one another. */
  children?: ReactNode;
}

const CARDS_A_LAYER = 8;
const MOST_LAYERS = 5;

/** A deck or a pile, `--card-w` wide. An empty one leaves its outline on the cloth. */
export function Stack({ place, count, children }: Props) {
  const layers = Math.max(0, Math.min(MOST_LAYERS, Math.ceil((count - 1) / CARDS_A_LAYER)));
  return (
    <span className={styles.stack} data-place={place} style={{ "--layers": layers } as CSSProperties}>
      {layers > 0 && <span className={styles.edges} />}
      {count > 0 && children}
    </span>
  );
}
