import { useEffect } from "react";
import type { Playback } from "./usePlayback";

/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const SETTLE_MS = 350;

/** The step that the address names, as in `r/ID#12`. */
export function stepInAddress(): number {
  return Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

export const fragmentOf = (step: number) => (step ? `#${step}` : "");

/** Keeps the step and the address alike, so that a reload or a pasted link lands on the move. */
export function useFragment({ step, goTo }: Playback): void {
  useEffect(() => {
    const { pathname } = location;
    const write = () =>
      history.replaceState(history.state, "", pathname + location.search + fragmentOf(step));
    const follow = () => goTo(stepInAddress());
    const timer = setTimeout(() => location.pathname === pathname && write(), SETTLE_MS);
    addEventListener("hashchange", follow);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", follow);
    };
  }, [step, goTo]);
}
