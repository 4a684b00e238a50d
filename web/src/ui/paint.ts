/** Ways to keep heavy work out of the frame that answers a tap, or that first shows a table. */

import { useEffect, useState } from "react";

/** Calls `work` once the next frame has been painted, or at once in a hidden tab. Gives the way to cancel it. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    timer = setTimeout(work);
  };
  const frame = document.hidden ? void soon() : requestAnimationFrame(soon);
  return () => {
    cancelAnimationFrame(frame ?? 0);
    clearTimeout(timer);
  };
}

/** Follows `wanted` one painted frame late. */
export function useAfterPaint(wanted: boolean): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => (wanted === painted ? undefined : afterPaint(() => setPainted(wanted))), [wanted, painted]);
  return painted;
}
