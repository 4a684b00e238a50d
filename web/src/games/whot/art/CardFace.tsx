import { memo } from "react";
import { faceOf } from "../cards";
import { Numeral } from "./Numeral";
import { ShapeMark } from "./ShapeMark";
import { Wordmark } from "./Wordmark";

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
