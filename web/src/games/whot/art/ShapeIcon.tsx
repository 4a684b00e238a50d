import type { Shape } from "../cards";
import { ShapeMark } from "./ShapeMark";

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
