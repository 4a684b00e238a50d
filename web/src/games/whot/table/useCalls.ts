import { useState } from "react";
import type { Connection } from "../../../net/connection";
import { useNews } from "../../../net/feed";
import { useShouts } from "../../../table/motion/Burst";
import { useTimeout } from "../../../ui/timing";
import { type Call, callsIn, queued } from "./calls";

export const CALL_MS = 1400;
/** A call with another behind it gives way sooner. */
const HURRIED_MS = 750;
const SKIP_MS = 2200;

const skips = ({ kind }: Call) => kind === "suspension" || kind === "hold-on";

/** The call being shouted, and the one that has just cost a seat its turn. */
export function useCalls(connection: Connection) {
  const { call, said, requeue } = useShouts<Call>((_, hurried) => (hurried ? HURRIED_MS : CALL_MS));
  const [skip, setSkip] = useState<Call | null>(null);

  useNews(connection, ({ events }) => {
    if (!events.length) return;
    if (events[0]?.kind === "deal") {
      requeue(() => []);
      return setSkip(null);
    }
    const calls = callsIn(events);
    if (calls.length) requeue((queue) => queued(queue, calls));
    // A seat that acts is no longer sitting out.
    setSkip((old) => calls.find(skips) ?? (String(events[0]?.seat) === old?.target ? null : old));
  });

  useTimeout(skip && SKIP_MS, skip, () => setSkip(null));

  return { call, said, skip };
}
