import { useEffect, useState } from "react";
import type { Connection } from "../net/connection";
import { useEvents } from "../net/events";
import type { GameEvent } from "../net/messages";
import en from "./en";

export const CALL_MS = 1400;
/** A call with another behind it gives way sooner. */
const HURRIED_MS = 750;
const SKIP_MS = 2200;

export interface Call extends GameEvent {
  kind: keyof typeof en.calls;
}

const isCall = (event: GameEvent): event is Call => event.kind in en.calls;
const skips = ({ kind }: GameEvent) => kind === "suspension" || kind === "hold-on";

/** The call being shouted, and the one that has just cost a seat its turn. */
export function useCalls(connection: Connection) {
  const [{ said, queue }, setCalls] = useState({ said: 0, queue: [] as Call[] });
  const [skip, setSkip] = useState<Call | null>(null);

  useEvents(connection, (events) => {
    const calls = events.filter(isCall);
    if (calls.length) setCalls((old) => ({ said: old.said + 1, queue: calls }));
    // A seat that acts is no longer sitting out.
    setSkip((old) => calls.find(skips) ?? (String(events[0]?.seat) === old?.target ? null : old));
  });

  useEffect(() => {
    if (!queue.length) return;
    const next = () => setCalls({ said: said + 1, queue: queue.slice(1) });
    const timer = setTimeout(next, queue.length > 1 ? HURRIED_MS : CALL_MS);
    return () => clearTimeout(timer);
  }, [said, queue]);

  useEffect(() => {
    if (!skip) return;
    const timer = setTimeout(() => setSkip(null), SKIP_MS);
    return () => clearTimeout(timer);
  }, [skip]);

  return { call: queue[0], said, skip };
}
