import type { NumberRank, Suit } from "./card";
import { GOLD, PAPER } from "./inks";
import { Pip } from "./Pip";

/** The heights of the pips in each of the two side columns, then in the middle one. */
const PATTERNS: Record<Exclude<NumberRank, "A">, [number[], number[]]> = {
  "2": [[], [36, 104]],
  "3": [[], [30, 70, 110]],
  "4": [[32, 108], []],
  "5": [[32, 108], [70]],
  "6": [[30, 70, 110], []],
  "7": [[28, 70, 112], [49]],
  "8": [
    [28, 70, 112],
    [49, 91],
  ],
  "9": [[22, 54, 86, 118], [70]],
  "10": [
    [22, 54, 86, 118],
    [38, 102],
  ],
};

/** The middle of an ace or a number card. */
export function Pips({ rank, suit }: { rank: NumberRank; suit: Suit }) {
  if (rank === "A") {
    return (
      <>
        <path d="M50 22 86 70 50 118 14 70Z" fill="none" stroke={GOLD} strokeWidth="1.2" />
        <circle cx="50" cy="70" r="31" fill={PAPER} stroke={GOLD} strokeWidth="1.2" />
        <Pip suit={suit} x={50} y={suit === "H" ? 72 : 69} size={42} />
      </>
    );
  }
  const [sides, middle] = PATTERNS[rank];
  const size = sides.length === 0 ? 28 : sides.length === 4 ? 17 : sides.length === 3 ? 19 : 21;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => <Pip key={y} suit={suit} x={x} y={y} size={size} inverted={y > 70} />);
  return (
    <>
      {column(38, sides)}
      {column(50, middle)}
      {column(62, sides)}
    </>
  );
}
