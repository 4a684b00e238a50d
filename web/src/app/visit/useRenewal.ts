import { useEffect } from "react";
import { renew } from "../../browser/onDemand";
import type { Snapshot } from "../../net/connection";
import { aloneWithBots } from "../../table/coach/useHint";

const STILL_MS = 3000;
/** Long enough for the hands to be turned over, and the result read. */
const RESULT_MS = 9000;
const STIRS = ["pointerdown", "keydown", "input", "wheel", "visibilitychange"];

/** A tournament's connection has no table and no round. */
type State = Pick<Snapshot, "online" | "you"> & Partial<Pick<Snapshot, "table" | "round">>;

interface Source {
  snapshot(): State;
  subscribe(listener: () => void): () => void;
}

/** How long all must be still before a reload costs nobody anything. Null while it would. */
export function stillnessNeeded({ online, table, round, you }: State, hidden: boolean): number | null {
  if (!online) return null;
  if (!table || !round) return STILL_MS;
  if (round.outcome) return RESULT_MS;
  return !round.countdown && (hidden || aloneWithBots(table, you)) ? STILL_MS : null;
}

const isOccupied = () =>
  document.querySelector("dialog[open], [role=dialog], input[type=text]:focus") !== null;

/** Once the server has another `build` of the page, reloads at a quiet moment. The tab keeps its seat. */
export function useRenewal(connection: Source, build: string | null): void {
  useEffect(() => {
    if (!build) return;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const wait = () => {
      clearTimeout(timer);
      const needed = stillnessNeeded(connection.snapshot(), document.hidden);
      if (needed !== null) timer = setTimeout(() => (isOccupied() ? wait() : renew(build)), needed);
    };
    // Something that was asked for, such as a hint, has gone with the old build, so waiting is no kindness.
    const hurry = () => {
      if (stillnessNeeded(connection.snapshot(), false) === STILL_MS) renew(build);
    };

    wait();
    const unsubscribe = connection.subscribe(wait);
    for (const stir of STIRS) document.addEventListener(stir, wait, true);
    addEventListener("vite:preloadError", hurry);
    return () => {
      clearTimeout(timer);
      unsubscribe();
      for (const stir of STIRS) document.removeEventListener(stir, wait, true);
      removeEventListener("vite:preloadError", hurry);
    };
  }, [connection, build]);
}
