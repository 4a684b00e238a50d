import { memo } from "react";
import { SHAPES } from "../cards";
import { ShapeMark } from "./ShapeMark";
import { Wordmark } from "./Wordmark";

export const CardBack = memo(function CardBack() {
  return (
    <svg viewBox="0 0 100 140" color="var(--paper)" aria-hidden="true">
      <rect x={4} y={4} width={92} height={132} rx={5} fill="var(--maroon)" />
      <rect
        x={8.5}
        y={8.5}
        width={83}
        height={123}
        rx={2.5}
        fill="none"
        stroke="var(--gold)"
        strokeWidth={0.8}
      />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 50 70)`} color="var(--gold)">
          {SHAPES.map((shape, index) => (
            <ShapeMark key={shape} shape={shape} x={24 + index * 13} y={19} size={7.5} />
          ))}
        </g>
      ))}
      <Wordmark scale={0.88} />
    </svg>
  );
});
