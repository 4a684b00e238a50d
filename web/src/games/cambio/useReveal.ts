import { useEffect, useState } from "react";
import type { CambioView } from "../../net/messages";
import { revealBeats } from "./reveal";

export type Reveal = ReturnType<typeof useReveal>;

/** How far the final reveal has got. A round that was over when the page came is shown whole. */
export function useReveal(view: CambioView) {
  const beats = revealBeats(view);
  const [count, setCount] = useState(beats.length);
  const next = beats[count];
  const wait = next && next.at - (beats[count - 1]?.at ?? 0);

  useEffect(() => {
    if (wait === undefined) return;
    const timer = setTimeout(() => setCount(count + 1), wait);
    return () => clearTimeout(timer);
  }, [count, wait]);

  const past = beats.slice(0, count);
  return {
    done: beats.length > 0 && !next,
    isUp: (place: string) => past.some((beat) => beat.place === place),
    /** The running total, or null before the hand's turn. */
    total(seat: number): number | null {
      const counted = past.filter((beat) => beat.seat === seat);
      return counted.length > 0 ? counted.reduce((sum, beat) => sum + beat.worth, 0) : null;
    },
  };
}
