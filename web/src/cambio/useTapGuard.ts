import { useEffect, useState } from "react";
import type { CambioRound } from "./round";

const DOUBLE_TAP_MS = 350;
const LATE_SNAP_MS = 700;

/**
 * True for a moment at each end of the snap window, when a tap on a card was meant for what came
 * before: the second half of a double tap that discarded, or a snap that would land on a give or an ability.
 */
export function useTapGuard({ view, seat }: CambioRound): boolean {
  const open = view.phase === "snapping";
  const [edge, setEdge] = useState({ open, fresh: false });
  // Set while rendering, so that no frame shows the new phase unguarded.
  if (edge.open !== open) setEdge({ open, fresh: true });

  useEffect(() => {
    if (!edge.fresh) return;
    const timer = setTimeout(
      () => setEdge({ ...edge, fresh: false }),
      edge.open ? DOUBLE_TAP_MS : LATE_SNAP_MS,
    );
    return () => clearTimeout(timer);
  }, [edge]);

  return edge.fresh && (open ? seat === view.turn : ["giving", "looking", "swapping"].includes(view.phase));
}
