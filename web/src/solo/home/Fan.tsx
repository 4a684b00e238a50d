import type { CSSProperties } from "react";
import { WhotCard } from "../../games/whot/WhotCard";
import styles from "./Fan.module.css";

const CARDS = ["circle-1", "triangle-2", "cross-5", "square-14", "star-8", "whot"];

/** One special card of each shape, and a Whot. */
export function Fan() {
  return (
    <div className={styles.fan} aria-hidden="true">
      {CARDS.map((card, index) => (
        <div key={card} style={{ "--place": index - (CARDS.length - 1) / 2 } as CSSProperties}>
          <WhotCard card={card} />
        </div>
      ))}
    </div>
  );
}
