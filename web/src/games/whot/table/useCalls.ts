import { useEffect, useState } from "react";
import type { Connection } from "../../../net/connection";
import { useNews } from "../../../net/feed";
import { type Call, callsIn, queued } from "./calls";

export const CALL_MS = 1400;
/** A call with another behind it gives way sooner. */
const HURRIED_MS = 750;
const SKIP_MS = 2200;

const skips = ({ kind }: Call) => kind === "suspension" || kind === "hold-on";

/** The call being shouted, and the one that has just cost a seat its turn. */
export function useCalls(connection: Connection) {
  const [{ said, since, queue }, setCalls] = useState({ said: 0, since: 0, queue: [] as Call[] });
  const [skip, setSkip] = useState<Call | null>(null);

  useNews(connection, ({ events }) => {
    if (!events.length) return;
    if (events[0]?.kind === "deal") {
      setCalls((old) => ({ ...old, said: old.said + 1, queue: [] }));
      return setSkip(null);
    }
    const calls = callsIn(events);
    const now = performance.now();
    if (calls.length) {
      setCalls((old) => ({
        ...old,
        since: old.queue.length ? old.since : now,
        queue: queued(old.queue, calls),
      }));
    }
    // A seat that acts is no longer sitting out.
    setSkip((old) => calls.find(skips) ?? (String(events[0]?.seat) === old?.target ? null : old));
  });

  const ms = queue.length && (queue.length > 1 ? HURRIED_MS : CALL_MS);
  useEffect(() => {
    if (!ms) return;
    const next = () => {
      const now = performance.now();
      setCalls((old) => ({ said: old.said + 1, since: now, queue: old.queue.slice(1) }));
    };
    const timer = setTimeout(next, since + ms - performance.now());
    return () => clearTimeout(timer);
  }, [since, ms]);

  useEffect(() => {
    if (!skip) return;
    const timer = setTimeout(() => setSkip(null), SKIP_MS);
    return () => clearTimeout(timer);
  }, [skip]);

  return { call: queue[0], said, skip };
}
