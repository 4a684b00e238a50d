import type { Shape } from "../cards";

/** Each is about 100 across, centred on the origin, and sized to look as heavy as the others. */
const OUTLINES: Record<Shape, string> = {
  circle: "M0-49a49 49 0 0 0 0 98 49 49 0 0 0 0-98Z",
  triangle: "M0-50 52 42H-52Z",
  cross: "M-18-48h36v30h30v36H18v30h-36V18h-30v-36h30Z",
  square: "M-43-43h86v86h-86Z",
  star: "M0-54 15.9-19.8 53.3-15.3 25.7 10.3 32.9 47.3 0 29-32.9 47.3-25.7 10.3-53.3-15.3-15.9-19.8Z",
};

interface Props {
  shape: Shape;
  /** The centre. */
  x: number;
  y: number;
  size: number;
}

/** One of the five shapes, inside an SVG. */
export function ShapeMark({ shape, x, y, size }: Props) {
  return (
    <path
      d={OUTLINES[shape]}
      transform={`translate(${x} ${y}) scale(${size / 100})`}
      fill="currentColor"
      stroke="currentColor"
      strokeWidth={3}
      strokeLinejoin="round"
    />
  );
}

/** A shape on its own, one em across. */
export function ShapeIcon({ shape }: { shape: Shape }) {
  return (
    <svg viewBox="-62 -62 124 124" width="1em" height="1em" aria-hidden="true">
      {/* A paper edge, unseen on paper, for when a browser's forced dark mode has darkened what is behind. */}
      <g color="var(--paper)">
        <ShapeMark shape={shape} x={0} y={0} size={112} />
      </g>
      <ShapeMark shape={shape} x={0} y={0} size={100} />
    </svg>
  );
}
