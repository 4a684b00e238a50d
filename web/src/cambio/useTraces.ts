import { useEffect, useRef, useState } from "react";
import type { Connection } from "../net/connection";
import type { GameEvent } from "../net/messages";
import { type Traces, traced, without } from "./traces";

const tracing = (events: GameEvent[]) => {
  const now = performance.now();
  return (traces: Traces) => events.reduce((so, event) => traced(so, event, now), traces);
};

/** The faces and marks on the slots. It tells the table when the player's last face has gone down. */
export function useTraces(connection: Connection, resumedLooks: GameEvent[] | undefined) {
  const [traces, setTraces] = useState<Traces>({});

  useEffect(() => connection.subscribe((events) => setTraces(tracing(events))), [connection]);

  useEffect(() => {
    if (resumedLooks) setTraces(tracing(resumedLooks));
  }, [resumedLooks]);

  useEffect(() => {
    const next = Math.min(...Object.values(traces).map((trace) => trace.until));
    if (next === Infinity) return;
    const expire = () => setTraces((all) => without(all, (_, trace) => trace.until <= next));
    const timer = setTimeout(expire, next - performance.now());
    return () => clearTimeout(timer);
  }, [traces]);

  const looking = Object.values(traces).some((trace) => trace.mark === "look" && trace.face);
  const wasLooking = useRef(false);
  useEffect(() => {
    if (wasLooking.current && !looking) void connection.send({ type: "looked" });
    wasLooking.current = looking;
  }, [connection, looking]);

  const putDown = (tapped: string) => setTraces((all) => without(all, (place) => place === tapped));
  return { traces, looking, putDown };
}
