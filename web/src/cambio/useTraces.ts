import { useEffect, useRef, useState } from "react";
import type { Connection } from "../net/connection";
import type { GameEvent } from "../net/messages";
import type { CambioRound } from "./round";
import { type Traces, traced, without } from "./traces";

/** Others' opening looks come in a rush during the deal. Those this close together are marked at once. */
const GATHER_MS = 250;

const isOthersLook = ({ kind, card }: GameEvent) => kind === "look" && !card;

const tracing = (events: GameEvent[]) => {
  const now = performance.now();
  return (traces: Traces) => events.reduce((so, event) => traced(so, event, now), traces);
};

/** The looks that a swap is being chosen by, for a page that missed them. */
function liftedLooks({ view }: CambioRound): GameEvent[] {
  return Object.entries(view.lifted ?? {}).flatMap(([source, card]) =>
    card ? [{ kind: "look", source, card }] : [],
  );
}

/** The faces and marks on the slots. It tells the table when the player's last face has gone down. */
export function useTraces(connection: Connection, round: CambioRound) {
  const resumedLooks = round.looks;
  const [traces, setTraces] = useState(() => tracing(liftedLooks(round))({}));

  useEffect(() => {
    let step = connection.snapshot().round?.step;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const gathered: GameEvent[] = [];
    const mark = (events: GameEvent[]) => {
      clearTimeout(timer);
      setTraces(tracing([...gathered.splice(0), ...events]));
    };
    const unsubscribe = connection.subscribe((events) => {
      const now = connection.snapshot().round as CambioRound | null;
      if (now && now.step !== step && !events.length) {
        // After a gap in the news, cards may have moved from under their faces.
        gathered.length = 0;
        setTraces(tracing(liftedLooks(now))({}));
      } else if (now?.view.phase === "opening" && events.length && events.every(isOthersLook)) {
        if (!gathered.length) timer = setTimeout(() => mark([]), GATHER_MS);
        gathered.push(...events);
      } else mark(events);
      step = now?.step;
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [connection]);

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

  const putDown = (tapped?: string) =>
    setTraces((all) => without(all, (place, { face }) => (tapped ? place === tapped : face !== null)));
  return { traces, looking, putDown };
}
