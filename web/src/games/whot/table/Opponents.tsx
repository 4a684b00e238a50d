import { type CSSProperties, memo, type ReactNode } from "react";
import { t } from "../../../locales";
import type { TableView } from "../../../net/messages";
import { useIncoming } from "../../../table/motion/Flights";
import { WhotCard } from "../art/WhotCard";
import type { Skip } from "./calls";
import styles from "./Opponents.module.css";
import { Player } from "./Player";
import type { Turn } from "./turn";

interface Props {
  table: TableView;
  turn: Turn;
  skip: Skip | null;
  /** The seats are close together. */
  tight: boolean;
  className?: string;
}

/** The other seats, clockwise in the order of play. Someone who is watching sees them all. */
export const Opponents = memo(function Opponents({
  table,
  turn: { view, seat: own, active },
  skip,
  tight,
  className,
}: Props) {
  const all = view.counts.map((_, seat) => seat);
  const seats = own === null ? all : [...all.slice(own + 1), ...all.slice(0, own)];
  const middle = (seats.length - 1) / 2;
  return (
    <ul className={className} aria-label={t("whot:players")}>
      {seats.map((seat, index) => (
        <Opponent
          key={seat}
          seat={seat}
          cards={view.counts[seat] ?? 0}
          side={(index - middle) / Math.max(2, middle)}
        >
          <Player table={table} seat={seat} active={seat === active} skip={skip} tight={tight} />
        </Opponent>
      ))}
    </ul>
  );
});

interface OpponentProps {
  seat: number;
  cards: number;
  /** From -1 at the left end of the row to 1 at the right. The ends sit lower, round the table. */
  side: number;
  /** The seat's plate. */
  children: ReactNode;
}

const MOST_SHOWN = 10;

function Opponent({ seat, cards, side, children }: OpponentProps) {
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
