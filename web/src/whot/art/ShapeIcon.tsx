import type { Shape } from "../cards";
import { ShapeMark } from "./ShapeMark";

/** A shape on its own, one em across. */
export function ShapeIcon({ shape }: { shape: Shape }) {
  return (
    <svg viewBox="-57 -57 114 114" width="1em" height="1em" aria-hidden="true">
      <ShapeMark shape={shape} x={0} y={0} size={100} />
    </svg>
  );
}
