import type { CSSProperties, ReactNode } from "react";
import { useIncoming } from "../../table/motion";
import styles from "./Opponent.module.css";
import { t } from "./text";
import { WhotCard } from "./WhotCard";

interface Props {
  seat: number;
  cards: number;
  /** From -1 at the left end of the row to 1 at the right. The ends sit lower, round the table. */
  side: number;
  /** The seat's plate. */
  children: ReactNode;
}

const MOST_SHOWN = 10;

export function Opponent({ seat, cards, side, children }: Props) {
  const landed = Math.max(0, cards - useIncoming(String(seat)));
  const shown = Math.min(cards, MOST_SHOWN);
  const fan = Array.from({ length: shown }, (_, index) => index);
  const style = { "--side": side, "--gaps": Math.max(1, shown - 1) } as CSSProperties;
  return (
    <li className={styles.opponent} style={style}>
      {children}
      <span
        className={styles.hand}
        data-place={seat}
        role="img"
        aria-label={t("whot:cards", { count: cards })}
      >
        <span className={styles.anchor} data-anchor />
        {fan.map((place) => (
          <span
            key={place}
            className={styles.card}
            style={{ "--lean": place - (shown - 1) / 2 } as CSSProperties}
            data-nth={place}
            data-landed={place < landed}
          >
            <WhotCard />
          </span>
        ))}
        {/* A new element for each count: centred digits that change in place are a layout shift. */}
        {(landed > 0 || cards === 0) && (
          <span key={`count ${landed}`} className={styles.count} data-last={cards === 1}>
            {landed}
          </span>
        )}
      </span>
    </li>
  );
}
