import { memo } from "react";
import { ShapeMark } from "../art/ShapeMark";
import { SHAPES } from "../cards";
import styles from "./Mat.module.css";

/** Rings of resist dye, from the outside in: how far in, how thick, and the stitch. */
const RINGS = [
  { inset: 1.5, width: 1.5, stitch: undefined },
  { inset: 3.6, width: 7, stitch: "1.5 6" },
  { inset: 5.7, width: 1.5, stitch: undefined },
  { inset: 8, width: 4, stitch: "0 12" },
];

/** The five shapes, dyed four times over in a ring. */
const MOTIFS = [...SHAPES, ...SHAPES, ...SHAPES, ...SHAPES].map((shape, index, all) => {
  const angle = ((index + 0.5) / all.length) * 2 * Math.PI;
  return { shape, x: `${50 + Math.cos(angle) * 40}%`, y: `${50 + Math.sin(angle) * 34}%` };
});

/** The round of adire cloth under the market and the pile. */
export const Mat = memo(function Mat() {
  return (
    <svg className={styles.mat} aria-hidden="true">
      {RINGS.map(({ inset, width, stitch }) => (
        <ellipse
          key={inset}
          cx="50%"
          cy="50%"
          rx={`${50 - inset * 0.6}%`}
          ry={`${50 - inset}%`}
          strokeWidth={width}
          strokeDasharray={stitch}
          strokeLinecap={stitch?.startsWith("0") ? "round" : "butt"}
        />
      ))}
      {MOTIFS.map(({ shape, x, y }) => (
        <svg key={x + y} x={x} y={y} className={styles.motif} aria-hidden="true">
          <g>
            <circle r={17} strokeDasharray="2 3.3" />
            <ShapeMark shape={shape} x={0} y={0} size={17} />
          </g>
        </svg>
      ))}
    </svg>
  );
});
