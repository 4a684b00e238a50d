import { useLayoutEffect, useRef } from "react";
import type { Connection, Snapshot } from "./connection";
import type { GameEvent } from "./messages";

/** Long enough for a slow phone to fetch and mount a table. */
const FRESH_MS = 3000;

/** The events that a screen mounting now has just missed, such as the first deal. */
export function justMissed({ events, roundAt }: Snapshot): GameEvent[] {
  return events && performance.now() - roundAt < FRESH_MS ? events : [];
}

/** Hears each move's events once, beginning with any that were just missed. */
export function useEvents(connection: Connection, listener: (events: GameEvent[]) => void): void {
  const latest = useRef(listener);
  const heard = useRef<GameEvent[] | null>(null);
  useLayoutEffect(() => {
    latest.current = listener;
  });
  useLayoutEffect(() => {
    const hear = (events: GameEvent[]) => {
      if (!events.length || events === heard.current) return;
      heard.current = events;
      latest.current(events);
    };
    hear(justMissed(connection.snapshot()));
    return connection.subscribe(hear);
  }, [connection]);
}
