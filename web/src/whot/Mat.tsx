import styles from "./Mat.module.css";

/** Rings of resist dye, from the outside in: how far in, how thick, and the stitch. */
const RINGS = [
  { inset: 1.5, width: 1.5, stitch: undefined },
  { inset: 3.6, width: 7, stitch: "1.5 6" },
  { inset: 5.7, width: 1.5, stitch: undefined },
  { inset: 8, width: 4, stitch: "0 12" },
];

/** The round of adire cloth under the market and the pile. */
export function Mat() {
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
    </svg>
  );
}
