import type { CSSProperties, ReactNode } from "react";
import styles from "./Opponent.module.css";
import { t } from "./text";
import { WhotCard } from "./WhotCard";

interface Props {
  seat: number;
  cards: number;
  /** Shown once the round is over. */
  faces?: readonly string[];
  /** From -1 at the left end of the row to 1 at the right. The ends sit lower, round the table. */
  side: number;
  /** The seat's plate. */
  children: ReactNode;
}

const MOST_SHOWN = 7;

export function Opponent({ seat, cards, faces, side, children }: Props) {
  const shown = Math.min(cards, MOST_SHOWN);
  const fan = Array.from({ length: shown }, (_, index) => index);
  return (
    <li className={styles.opponent} style={{ "--dip": side * side } as CSSProperties}>
      {children}
      <span
        className={styles.hand}
        data-place={seat}
        role="img"
        aria-label={t("whot:cards", { count: cards })}
      >
        {fan.map((place) => (
          <span
            key={place}
            className={styles.card}
            style={{ "--lean": place - (shown - 1) / 2 } as CSSProperties}
          >
            <WhotCard card={faces?.[place]} />
          </span>
        ))}
        {/* A new element for each count: centred digits that change in place are a layout shift. */}
        <span key={cards} className={styles.count} data-last={cards === 1}>
          {cards}
        </span>
      </span>
    </li>
  );
}
