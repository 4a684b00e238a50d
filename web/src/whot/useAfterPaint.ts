import { useEffect, useState } from "react";

/** Turns true one painted frame after `wanted` does, so that a tap shows before the heavy work it starts. */
export function useAfterPaint(wanted: boolean): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    if (!wanted) return;
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => setPainted(true));
    });
    return () => {
      cancelAnimationFrame(frame);
      setPainted(false);
    };
  }, [wanted]);
  return wanted && painted;
}
