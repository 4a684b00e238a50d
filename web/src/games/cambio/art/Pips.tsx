import type { NumberRank, Suit } from "../cards";
import { GOLD, PAPER, SUIT_INK } from "./inks";

const OUTLINES: Record<Suit, string> = {
  S: "M0-11C2.5-6.5 9.5-3 9.5 2.2 9.5 7.5 3.5 8.5 1 4.6Q1.3 9 4 11H-4Q-1.3 9-1 4.6C-3.5 8.5-9.5 7.5-9.5 2.2-9.5-3-2.5-6.5 0-11Z",
  H: "M0 10.5C-2.5 5.5-10 1-10-4.6-10-11-2-12 0-5.6 2-12 10-11 10-4.6 10 1 2.5 5.5 0 10.5Z",
  D: "M0-11.5Q3.6-5 8.8 0 3.6 5 0 11.5-3.6 5-8.8 0-3.6-5 0-11.5Z",
  C: "M-2.6-1.6A4.9 4.9 0 1 1 2.6-1.6 4.9 4.9 0 1 1 1 4.2Q1.3 9 4 11H-4Q-1.3 9-1 4.2A4.9 4.9 0 1 1-2.6-1.6Z",
};

interface PipProps {
  suit: Suit;
  x: number;
  y: number;
  /** Width, in the drawing's units. */
  size: number;
  inverted?: boolean;
  fill?: string;
}

export function Pip({ suit, x, y, size, inverted = false, fill = SUIT_INK[suit] }: PipProps) {
  const turn = inverted ? 180 : 0;
  return (
    <path
      d={OUTLINES[suit]}
      fill={fill}
      stroke="none"
      transform={`translate(${x} ${y}) rotate(${turn}) scale(${size / 20})`}
    />
  );
}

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
