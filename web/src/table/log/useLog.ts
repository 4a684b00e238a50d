import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { Connection, Snapshot } from "../../net/connection";
import { type News, useNews } from "../../net/feed";
import type { PastMove } from "../../net/story";
import { useHidden } from "../../ui/timing";
import { EXTRAS } from "../deferred";
import type { Narration } from "../narration";
import { audienceOf } from "../narration";
import { type Entry, entriesOf, missedWords, notice } from "./entries";

const NOTICES_KEPT = 30;

/** The round's story in words, oldest first, with notices of who came and went and of what was missed. */
export function useLog(connection: Connection, narration: Narration): Entry[] {
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { story, round } = snapshot;
  const { notices, missed } = useNotices(connection, narration);
  useSaw(connection, round?.step);

  // A move is put into words once, and again only if a player changes their name.
  const audience = JSON.stringify(audienceOf(snapshot));
  const word = useMemo(() => {
    const worded = new WeakMap<PastMove, Entry[]>();
    return (move: PastMove) => {
      if (!worded.has(move)) worded.set(move, entriesOf(move, narration, JSON.parse(audience)));
      return worded.get(move) ?? [];
    };
  }, [narration, audience]);

  return useMemo(() => {
    const told = (story ?? []).flatMap((move) =>
      missed.includes(move.step) ? word(move).map((entry) => ({ ...entry, missed: true })) : word(move),
    );
    const sinceTheDeal = notices.filter(({ id }) => id > (told[0]?.id ?? 0));
    return [...told, ...sinceTheDeal].sort((one, other) => one.id - other.id);
  }, [story, notices, missed, word]);
}

/** The notices so far, and the steps that were missed. */
function useNotices(connection: Connection, narration: Narration) {
  const [notices, setNotices] = useState<Entry[]>([]);
  const [missed, setMissed] = useState<number[]>([]);

  function hear({ snapshot, before, comeback }: News<Snapshot>) {
    const { table, round, you } = snapshot;
    const add = (text: string, missed?: boolean) =>
      setNotices((all) => [...all, { ...notice(all, round?.step ?? 0, text), missed }].slice(-NOTICES_KEPT));

    const was = before.table;
    if (was && table && table !== was) {
      const tell = (lines: string[]) => lines.length && add(lines.join(" "));
      // If the extras cannot come, whatever needs them next says so.
      if (EXTRAS.value) tell(EXTRAS.value.comingsAndGoings(was, table, you));
      else
        EXTRAS.load().then(
          (extras) => tell(extras.comingsAndGoings(was, table, you)),
          () => {},
        );
    }

    if (!comeback) return;
    const moves = comeback.moves.filter(
      ({ step, events, own }) => step > comeback.seen && !own && events[0]?.kind !== "deal",
    );
    const words = missedWords(moves, narration, audienceOf(snapshot));
    if (!words) return;
    setMissed((steps) => [...steps, ...moves.map(({ step }) => step)]);
    add(words, true);
  }
  useNews(connection, hear, "log");

  return { notices, missed };
}

/** Tells the table of each step once it is drawn, in a tab that can be seen. */
function useSaw(connection: Connection, step: number | undefined): void {
  const hidden = useHidden();
  useEffect(() => {
    if (step !== undefined && !hidden) connection.saw?.(step);
  }, [connection, step, hidden]);
}
