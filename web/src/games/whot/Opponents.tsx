import { memo } from "react";
import type { TableView } from "../../net/messages";
import type { Call } from "./calls";
import { Opponent } from "./Opponent";
import { Player } from "./Player";
import { t } from "./text";
import type { Turn } from "./turn";

interface Props {
  table: TableView;
  turn: Turn;
  skip: Call | null;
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
