import type { CourtRank, Suit } from "./card";
import { HOUSES } from "./houses";
import { BLACK, GOLD, HALF_TURN, PAPER } from "./inks";
import { Jack } from "./Jack";
import { King } from "./King";
import { Pip } from "./Pip";
import { Queen } from "./Queen";

const FIGURES = { J: Jack, Q: Queen, K: King };

/** A double-headed figure, with a belt to hide the join. */
export function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const Figure = FIGURES[rank];
  const figure = <Figure {...HOUSES[suit]} />;
  return (
    <g stroke={BLACK} strokeWidth="1.1">
      {figure}
      <g transform={HALF_TURN}>{figure}</g>
      <path d="M12 67.5h76l3 2.5-3 2.5H12L9 70Z" fill={GOLD} />
      <circle cx="50" cy="70" r="6.5" fill={PAPER} />
      <Pip suit={suit} x={50} y={70} size={8} />
    </g>
  );
}
