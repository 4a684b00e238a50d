import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Connection, Snapshot } from "../../net/connection";
import type { GameEvent, Story } from "../../net/messages";
import type { CambioRound } from "./round";
import { onScreenChange, screenTime } from "./screenTime";
import {
  caughtUp,
  ended,
  isHeldUp,
  LOOK_MS,
  lastSwaps,
  placedFor,
  shown,
  type Timing,
  type Traces,
  tracedAll,
} from "./traces";

/** Others' opening looks come in a rush during the deal. Those this close together are marked at once. */
const GATHER_MS = 250;

/** The returns whose faces have been up, so that a table which mounts again does not show them twice. */
const spent = new WeakSet<Story>();

const isOthersLook = ({ kind, card }: GameEvent) => kind === "look" && !card;

function timingAt({ table }: Snapshot): Timing {
  return { now: screenTime(), lookMs: table?.settings.untimed ? Infinity : LOOK_MS };
}

/** For a table that starts from nothing: what was missed, and the rest of any look that still lasts. */
function afresh(snapshot: Snapshot): Traces {
  const { comeback, story = [] } = snapshot;
  const { view, looks = [] } = snapshot.round as CambioRound;
  if (view.phase === "over") return lastSwaps(story);
  const timing = timingAt(snapshot);
  let traces: Traces = {};
  if (!comeback) traces = tracedAll(traces, looks, timing);
  else if (!spent.has(comeback)) {
    const lookMs = timing.lookMs === Infinity ? Infinity : (comeback.looks_ms ?? 0);
    traces = caughtUp(tracedAll(traces, looks, { ...timing, lookMs }), comeback, comeback.seen, timing);
    // More may have happened while the table's script was on its way.
    const told = comeback.moves.at(-1)?.step ?? comeback.seen;
    traces = tracedAll(
      traces,
      story.flatMap(({ step, events }) => (step > told ? events : [])),
      timing,
    );
  }
  // The looks that a swap is being chosen by last as long as the choice.
  const lifted = Object.entries(view.lifted ?? {}).flatMap(([place, card]) => (card ? [[place, card]] : []));
  return shown(traces, Object.fromEntries(lifted), timing);
}

/** The faces and marks on the slots. It tells the table when the player's last face has gone down. */
export function useTraces(connection: Connection, round: CambioRound) {
  const [traces, setTraces] = useState(() => afresh({ ...connection.snapshot(), round }));

  useEffect(() => {
    let before = connection.snapshot();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const gathered: GameEvent[] = [];
    /** Marks the gathered looks, and then makes this change. */
    const mark = (change = (traces: Traces, _: Timing) => traces) => {
      clearTimeout(timer);
      const [looks, timing] = [gathered.splice(0), timingAt(before)];
      setTraces((traces) => change(tracedAll(traces, looks, timing), timing));
    };

    function hear(events: GameEvent[], last: Snapshot, now: Snapshot) {
      const { comeback, story = [] } = now;
      const { step, seat, view, looks } = now.round as CambioRound;
      const lastStep = last.round?.step ?? 0;
      if (view.phase === "over") mark(() => lastSwaps(story));
      else if (comeback && !spent.has(comeback) && (comeback.moves[0]?.step ?? step) <= lastStep + 1) {
        mark((traces, timing) => caughtUp(traces, comeback, lastStep, timing));
      } else if (!events.length) {
        // After a gap in the news, cards may have moved from under their faces.
        if (step === lastStep && (!looks || looks === last.round?.looks)) return;
        const traces = afresh(now);
        mark(() => traces);
      } else if (view.phase === "opening" && events.every(isOthersLook)) {
        if (!gathered.length) timer = setTimeout(() => mark(), GATHER_MS);
        gathered.push(...events);
      } else {
        mark((traces, timing) => shown(tracedAll(traces, events, timing), placedFor(seat, story), timing));
      }
    }

    if (before.comeback) spent.add(before.comeback);
    const unsubscribe = connection.subscribe((events) => {
      const [last, now] = [before, connection.snapshot()];
      // The next deal has a table of its own.
      if (!now.round || now.table?.rounds !== last.table?.rounds) return;
      before = now;
      hear(events, last, now);
      if (now.comeback) spent.add(now.comeback);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [connection]);

  const hidden = useSyncExternalStore(onScreenChange, () => document.hidden);
  useEffect(() => {
    if (hidden) return;
    // A timer for each end, so that a slow render after one does not put off the next.
    const ends = new Set(Object.values(traces).map(({ until }) => until));
    const expire = (end: number) => setTraces((all) => ended(all, ({ until }) => until <= end));
    const timers = [...ends]
      .filter(Number.isFinite)
      .map((end) => setTimeout(expire, end - screenTime(), end));
    return () => timers.forEach(clearTimeout);
  }, [traces, hidden]);

  const looking = Object.values(traces).some(isHeldUp);
  const wasLooking = useRef(false);
  useEffect(() => {
    if (wasLooking.current && !looking) void connection.send({ type: "looked" });
    wasLooking.current = looking;
  }, [connection, looking]);

  const putDown = () => setTraces((all) => ended(all, ({ face }) => face !== null));
  return { traces, looking, putDown };
}
