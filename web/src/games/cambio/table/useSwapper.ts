import { useState } from "react";
import type { Connection } from "../../../net/connection";
import { useNews } from "../../../net/feed";
import { landedMs, plan } from "../../../table/motion/plan";
import { useTempo } from "../../../table/pace/tempo";
import { useReached } from "../../../ui/timing";
import { CHOREOGRAPHY } from "./choreography";
import type { CambioRound } from "./round";

/** The opponent whose swap is in the air. They stay lit until it lands, unless the player is to move. */
export function useSwapper(connection: Connection, { seat, legal, view }: CambioRound): number | null {
  const tempo = useTempo();
  const [swap, setSwap] = useState<{ by: number; until: number }>();
  useNews(connection, ({ events }) => {
    const by = events.find(({ kind }) => kind === "swap")?.seat;
    if (by == null || by === seat) return;
    setSwap({ by, until: performance.now() + landedMs(plan(events, CHOREOGRAPHY.durations, tempo)) });
  });
  const landed = useReached(swap?.until ?? 0);
  return swap && !landed && view.phase === "choosing" && !legal.length ? swap.by : null;
}
