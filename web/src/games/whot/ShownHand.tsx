import { type CSSProperties, useRef } from "react";
import { useSize } from "../../ui/useSize";
import { cardName, inHandOrder } from "./cards";
import { layOutReveal } from "./revealLayout";
import styles from "./ShownHand.module.css";
import { WhotCard } from "./WhotCard";

/** Cards laid face up for all to read. */
export function ShownHand({ cards }: { cards: readonly string[] }) {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const sorted = inHandOrder(cards);
  const layout = size && layOutReveal(sorted.length, size);
  return (
    <div ref={box} className={styles.hand} role="img" aria-label={sorted.map(cardName).join(", ")}>
      {layout?.spots.map(({ x, y }, index) => (
        <span
          key={`${x} ${y}`}
          style={
            { "--card-w": `${layout.cardWidth}px`, transform: `translate(${x}px, ${y}px)` } as CSSProperties
          }
        >
          <WhotCard card={sorted[index]} />
        </span>
      ))}
    </div>
  );
}
