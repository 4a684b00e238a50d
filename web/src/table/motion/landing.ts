import { createContext, useContext, useState, useSyncExternalStore } from "react";
import { Traffic } from "./traffic";

export const TrafficContext = createContext(new Traffic());

/** How many cards, or copies of one card, have yet to land on a place. */
export function useIncoming(place: string, card?: string): number {
  const traffic = useContext(TrafficContext);
  return useSyncExternalStore(traffic.subscribe, () => traffic.incoming(place, card));
}

/** The card that shows on a pile whose top in the view is `top`. Null until the first has landed. */
export function useLandedTop(place: string, top: string | null | undefined): string | null {
  const traffic = useContext(TrafficContext);
  const waiting = useIncoming(place) > 0;
  const landed = useSyncExternalStore(traffic.subscribe, () => traffic.landedOn(place));
  const [before, setBefore] = useState<string | null>(null);
  const shown = waiting ? (landed ?? before) : (top ?? null);
  if (shown !== before) setBefore(shown);
  return shown;
}
