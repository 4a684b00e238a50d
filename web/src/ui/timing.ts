/** Doing things later: after a time, when a tab is seen again, or once a frame has been painted. */

import { useEffect, useRef, useState, useSyncExternalStore } from "react";

/** Calls `work` after `ms`, unless that is null. The wait begins again when `ms` or `key` changes. */
export function useTimeout(ms: number | null, key: unknown, work: () => void): void {
  const latest = useRef(work);
  useEffect(() => {
    latest.current = work;
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new key is a new wait
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms, key]);
}

/** Whether `time` has come, on the clock of `performance.now()`. */
export function useReached(time: number): boolean {
  const [reached, setReached] = useState<number>();
  const ahead = reached !== time && time > performance.now();
  useEffect(() => {
    if (!ahead || time === Infinity) return;
    const timer = setTimeout(() => setReached(time), time - performance.now());
    return () => clearTimeout(timer);
  }, [time, ahead]);
  return !ahead;
}

function onVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export const useHidden = () => useSyncExternalStore(onVisibility, () => document.hidden);

/**
 * Keeps heavy `work` out of the frame that answers a tap, or that first shows a table. A hidden tab paints
 * nothing, so there it does not wait. Gives the way to cancel it.
 */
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
