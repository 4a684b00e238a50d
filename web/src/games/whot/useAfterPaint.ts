import { useEffect, useState } from "react";

/** Follows `wanted` one painted frame late, so that a tap shows before the heavy work it starts. */
export function useAfterPaint(wanted: boolean): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    if (wanted === painted) return;
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => setPainted(wanted));
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, painted]);
  return painted;
}
