import type { Suit } from "./card";
import { SUIT_INK } from "./inks";

const OUTLINES: Record<Suit, string> = {
  S: "M0-11C2.5-6.5 9.5-3 9.5 2.2 9.5 7.5 3.5 8.5 1 4.6Q1.3 9 4 11H-4Q-1.3 9-1 4.6C-3.5 8.5-9.5 7.5-9.5 2.2-9.5-3-2.5-6.5 0-11Z",
  H: "M0 10.5C-2.5 5.5-10 1-10-4.6-10-11-2-12 0-5.6 2-12 10-11 10-4.6 10 1 2.5 5.5 0 10.5Z",
  D: "M0-11.5Q3.6-5 8.8 0 3.6 5 0 11.5-3.6 5-8.8 0-3.6-5 0-11.5Z",
  C: "M-2.6-1.6A4.9 4.9 0 1 1 2.6-1.6 4.9 4.9 0 1 1 1 4.2Q1.3 9 4 11H-4Q-1.3 9-1 4.2A4.9 4.9 0 1 1-2.6-1.6Z",
};

interface Props {
  suit: Suit;
  x: number;
  y: number;
  /** Width, in the drawing's units. */
  size: number;
  inverted?: boolean;
  fill?: string;
}

export function Pip({ suit, x, y, size, inverted = false, fill = SUIT_INK[suit] }: Props) {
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
