/** Pen strokes, each 16 high, with the width that it takes. Drawn so that every device shows the same card. */
const DIGITS: Record<string, [stroke: string, width: number]> = {
  0: ["M4.5 0C1 0 0 4 0 8s1 8 4.5 8S9 12 9 8 8 0 4.5 0Z", 9],
  1: ["M0 3 3.6 0v16", 4],
  2: ["M.3 3.8C.5-1.2 8.7-1.3 8.7 4.2 8.7 8 3 11 0 16h9", 9],
  3: ["M.6 2.3C2.3-1.2 8.4-.6 8.4 3.7c0 2.4-2 3.7-4.4 3.7 3 0 5 1.6 5 4.2 0 5-7.4 5.9-9 1.8", 9],
  4: ["M7.2 16V0L0 11.4h9.6", 9.6],
  5: ["M8.2 0H1.5L.8 7.3C4 4.6 9 6.2 9 10.8c0 5.8-7 6.6-9 3", 9],
  6: ["M7.5.5C2.5-1.5 0 3.5 0 9.5 0 14 1.8 16 4.6 16 10.5 16 10.5 6.4 4.8 6.4 2.5 6.4.6 8 0 10", 9],
  7: ["M0 0h9C6 5 4 10 3.2 16", 9],
  8: ["M4.5 7.3C-.6 7.3-.6 0 4.5 0s5.1 7.3 0 7.3c-6 0-6 8.7 0 8.7s6-8.7 0-8.7Z", 9],
  9: ["M1.5 15.5C6.5 17.5 9 12.5 9 6.5 9 2 7.2 0 4.4 0-1.5 0-1.5 9.6 4.2 9.6 6.5 9.6 8.4 8 9 6", 9],
};
const HEIGHT = 16;
const GAP = 4.6;

interface Props {
  value: number;
  /** The centre. */
  x: number;
  y: number;
  height: number;
  color?: string;
}

/** A number, inside an SVG. */
export function Numeral({ value, x, y, height, color = "currentColor" }: Props) {
  let pen = 0;
  const strokes = [...String(value)].map((digit) => {
    const [stroke, width] = DIGITS[digit] ?? ["", 0];
    const left = pen;
    pen += width + GAP;
    return <path key={left} d={stroke} transform={`translate(${left})`} />;
  });
  return (
    <g
      transform={`translate(${x} ${y}) scale(${height / HEIGHT}) translate(${(GAP - pen) / 2} ${-HEIGHT / 2})`}
      fill="none"
      stroke={color}
      strokeWidth={3.1}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {strokes}
    </g>
  );
}
