import { memo } from "react";
import { faceOf } from "../cards";
import { Numeral } from "./Numeral";
import { ShapeMark } from "./ShapeMark";

const PAPER = "var(--paper)";

/** Maroon on white, with the number in two corners. A star carries its doubled value. */
export const CardFace = memo(function CardFace({ card }: { card: string }) {
  const { shape, number } = faceOf(card);
  const x = number < 10 ? 16 : shape === "whot" ? 21 : 18;
  return (
    <svg viewBox="0 0 100 140" color="var(--maroon)" aria-hidden="true">
      {/* Drawn, because a browser's forced dark mode would darken a background. */}
      <rect width={100} height={140} fill={PAPER} />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 50 70)`}>
          <Numeral value={number} x={x} y={17} height={17} />
          {shape === "whot" ? (
            <path
              d="m10 33 3 8 3.5-7 3.5 7 3-8"
              fill="none"
              stroke="currentColor"
              strokeWidth={2.2}
              strokeLinecap="round"
              strokeLinejoin="round"
            />
          ) : (
            <ShapeMark shape={shape} x={16} y={38} size={14} />
          )}
          <path d="M38 7h50q5 0 5 5v76" fill="none" stroke="currentColor" strokeWidth={0.7} opacity={0.3} />
        </g>
      ))}
      {shape === "whot" ? (
        <Wordmark scale={0.86} />
      ) : (
        <ShapeMark shape={shape} x={50} y={70} size={shape === "star" ? 60 : 54} />
      )}
      {shape === "star" && <Numeral value={number * 2} x={50} y={71.5} height={12} color={PAPER} />}
    </svg>
  );
});

const LETTERS = [
  "M0 9C1 2 9 1 9 8v18l8-17 2 17c5-6 8-15 7-23",
  "M33 2v24m0-7c2-8 10-8 10-1v8",
  "M53.5 13.5c-6.5 0-6.5 12.5 0 12.5s6.5-12.5 0-12.5Z",
  "M66 6v16c0 5 4 5 7 1M62 13h10",
].join("");
const FLOURISH = "M10 33c18-3 40-3 58-1";

/** "Whot" in script, twice and head to tail as on the real cards, about the centre of a card. */
function Wordmark({ scale }: { scale: number }) {
  return [0, 180].map((turn) => (
    <g
      key={turn}
      transform={`translate(50 70) rotate(${turn - 12}) scale(${scale}) skewX(-10) translate(-39 -35)`}
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={LETTERS} strokeWidth={4.2} />
      <path d={FLOURISH} strokeWidth={1.4} />
    </g>
  ));
}
