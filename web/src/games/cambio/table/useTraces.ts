import { useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Connection, Snapshot } from "../../../net/connection";
import type { News } from "../../../net/feed";
import type { GameEvent } from "../../../net/messages";
import { useHidden } from "../../../ui/timing";
import type { CambioRound } from "./round";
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

const isOthersLook = ({ kind, card }: GameEvent) => kind === "look" && !card;

function timingAt({ table }: Snapshot): Timing {
  return { now: screenTime(), lookMs: table?.settings.untimed ? Infinity : LOOK_MS };
}

/** For a table that starts from nothing: what was missed, and the rest of any look that still lasts. */
function afresh({ snapshot, comeback }: News<Snapshot>): Traces {
  const { story = [] } = snapshot;
  const { view, looks = [] } = snapshot.round as CambioRound;
  if (view.phase === "over") return lastSwaps(story);
  const timing = timingAt(snapshot);
  let traces: Traces = {};
  if (!snapshot.comeback) traces = tracedAll(traces, looks, timing);
  else if (comeback) {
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
export function useTraces(connection: Connection, deal: number) {
  // A table that mounts again must not show a comeback's faces twice.
  const reader = `traces ${deal}`;
  const [traces, setTraces] = useState(() => afresh(connection.catchUp(reader)));

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const gathered: GameEvent[] = [];
    /** Marks the gathered looks, and then makes this change. */
    const mark = (change = (traces: Traces, _: Timing) => traces) => {
      clearTimeout(timer);
      const [looks, timing] = [gathered.splice(0), timingAt(connection.snapshot())];
      setTraces((traces) => change(tracedAll(traces, looks, timing), timing));
    };

    function hear(news: News<Snapshot>) {
      const { snapshot: now, before: last, events, follows, comeback } = news;
      // The next deal has a table of its own.
      if (!now.round || now.table?.rounds !== deal) return;
      const { story = [] } = now;
      const { step, seat, view, looks } = now.round as CambioRound;
      const lastStep = last.round?.step ?? 0;
      if (view.phase === "over") mark(() => lastSwaps(story));
      else if (comeback && (comeback.moves[0]?.step ?? step) <= lastStep + 1) {
        mark((traces, timing) => caughtUp(traces, comeback, lastStep, timing));
      } else if (!events.length) {
        // After a gap in the news, cards may have moved from under their faces.
        if (follows && (!looks || looks === last.round?.looks)) return;
        const traces = afresh(news);
        mark(() => traces);
      } else if (view.phase === "opening" && events.every(isOthersLook)) {
        if (!gathered.length) timer = setTimeout(() => mark(), GATHER_MS);
        gathered.push(...events);
      } else {
        mark((traces, timing) => shown(tracedAll(traces, events, timing), placedFor(seat, story), timing));
      }
    }

    const stop = connection.listen(hear, reader);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [connection, deal, reader]);

  const hidden = useHidden();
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

// The clock of `screenTime` stands still while the tab is hidden, so that a look is not spent where nobody sees it.
let lost = 0;
let hiddenAt = globalThis.document?.hidden ? performance.now() : null;

globalThis.document?.addEventListener("visibilitychange", () => {
  const now = performance.now();
  lost += now - (hiddenAt ?? now);
  hiddenAt = document.hidden ? now : null;
});

/** In milliseconds. */
function screenTime(): number {
  return (hiddenAt ?? performance.now()) - lost;
}
