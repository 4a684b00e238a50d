import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { isolate } from "../../locales";
import type { Connection, Snapshot } from "../../net/connection";
import type { Story } from "../../net/messages";
import type { PastMove } from "../../net/story";
import { comingsAndGoings } from "./comings";
import { type Entry, entriesOf, missedWords, notice } from "./entries";
import type { Audience, Telling } from "./telling";

const NOTICES_KEPT = 30;

/** The returns that have had their notice, so that a screen which mounts again does not repeat it. */
const greeted = new WeakSet<Story>();

function audienceOf({ table, round }: Snapshot): Audience {
  const name = (id: number) => isolate(table?.members.find((member) => member.id === id)?.name ?? "");
  return { seat: round?.seat ?? null, names: table?.seats.map(name) ?? [] };
}

/** The round's story in words, oldest first, with notices of who came and went and of what was missed. */
export function useLog(connection: Connection, telling: Telling): Entry[] {
  const snapshot = useSyncExternalStore(connection.subscribe, () => connection.snapshot());
  const { story, round } = snapshot;
  const { notices, missed } = useNotices(connection, telling);
  useSaw(connection, round?.step);

  // A move is put into words once, and again only if a player changes their name.
  const audience = JSON.stringify(audienceOf(snapshot));
  const word = useMemo(() => {
    const worded = new WeakMap<PastMove, Entry[]>();
    return (move: PastMove) => {
      if (!worded.has(move)) worded.set(move, entriesOf(move, telling, JSON.parse(audience)));
      return worded.get(move) ?? [];
    };
  }, [telling, audience]);

  return useMemo(() => {
    const told = (story ?? []).flatMap((move) =>
      missed.includes(move.step) ? word(move).map((entry) => ({ ...entry, missed: true })) : word(move),
    );
    const sinceTheDeal = notices.filter(({ id }) => id > (told[0]?.id ?? 0));
    return [...told, ...sinceTheDeal].sort((one, other) => one.id - other.id);
  }, [story, notices, missed, word]);
}

/** The notices so far, and the steps that were missed. */
function useNotices(connection: Connection, telling: Telling) {
  const [notices, setNotices] = useState<Entry[]>([]);
  const [missed, setMissed] = useState<number[]>([]);

  useEffect(() => {
    let before = connection.snapshot().table;
    function hear() {
      const snapshot = connection.snapshot();
      const { table, round, you, comeback } = snapshot;
      const add = (text: string, missed?: boolean) =>
        setNotices((all) =>
          [...all, { ...notice(all, round?.step ?? 0, text), missed }].slice(-NOTICES_KEPT),
        );

      const lines = before && table && table !== before ? comingsAndGoings(before, table, you) : [];
      before = table;
      if (lines.length) add(lines.join(" "));

      if (!comeback || greeted.has(comeback)) return;
      greeted.add(comeback);
      const moves = comeback.moves.filter(
        ({ step, events, own }) => step > comeback.seen && !own && events[0]?.kind !== "deal",
      );
      const words = missedWords(moves, telling, audienceOf(snapshot));
      if (!words) return;
      setMissed((steps) => [...steps, ...moves.map(({ step }) => step)]);
      add(words, true);
    }
    hear();
    return connection.subscribe(hear);
  }, [connection, telling]);

  return { notices, missed };
}

/** Tells the table of each step once it is drawn, in a tab that can be seen. */
function useSaw(connection: Connection, step: number | undefined): void {
  useEffect(() => {
    const tell = () => step !== undefined && !document.hidden && connection.saw?.(step);
    tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [connection, step]);
}
