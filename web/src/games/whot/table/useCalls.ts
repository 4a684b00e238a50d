import { useState } from "react";
import type { Connection } from "../../../net/connection";
import { useNews } from "../../../net/feed";
import { useShouts } from "../../../table/motion/Burst";
import { useTempo } from "../../../table/pace/tempo";
import { useTimeout } from "../../../ui/timing";
import { type Call, callsIn, queued, type Skip, skippedBy } from "./calls";

const CALL_MS = 1400;
/** A call with another behind it gives way sooner. */
const HURRIED_MS = 750;
/** However quick the table, a call stays long enough to be read. */
const LEAST_MS = { call: 900, hurried: 600 };
const SKIP_MS = 2200;

export const callMs = (tempo: number, hurried = false) =>
  hurried ? Math.max(LEAST_MS.hurried, HURRIED_MS * tempo) : Math.max(LEAST_MS.call, CALL_MS * tempo);

const skips = ({ kind }: Call) => kind === "suspension" || kind === "hold-on";

/** The call being shouted, and the seats that have just lost their turn. */
export function useCalls(connection: Connection, players: number) {
  const tempo = useTempo();
  const { call, said, requeue } = useShouts<Call>(
    ({ wait = 0 }, hurried) => wait * tempo + callMs(tempo, hurried),
  );
  const [skip, setSkip] = useState<Skip | null>(null);

  useNews(connection, ({ events }) => {
    const [first] = events;
    if (!first) return;
    if (first.kind === "deal") {
      requeue(() => []);
      return setSkip(null);
    }
    const calls = callsIn(events);
    if (calls.length) requeue((queue) => queued(queue, calls));
    const made = calls.find(skips);
    if (made) return setSkip({ kind: made.kind, seats: skippedBy(made, players) });
    // Once one of them acts, play has gone past them all.
    setSkip((old) => (old?.seats.includes(first.seat ?? -1) ? null : old));
  });

  useTimeout(skip && SKIP_MS * tempo, skip, () => setSkip(null));

  return { call, said, skip };
}
