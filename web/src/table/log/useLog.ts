import { useEffect, useState } from "react";
import type { Connection } from "../../net/connection";
import { useEvents } from "../../net/events";
import { isolate } from "../../text";
import { comingsAndGoings } from "./comings";
import { type Entry, logged, noted, struck } from "./entries";
import type { Telling } from "./telling";

export function useLog(connection: Connection, telling: Telling): Entry[] {
  const [log, setLog] = useState<Entry[]>([]);

  useEvents(connection, (events) => {
    const { table, round } = connection.snapshot();
    if (!table || !round) return;
    const names = table.seats.map((id) =>
      isolate(table.members.find((member) => member.id === id)?.name ?? ""),
    );
    setLog((log) => logged(log, events, telling, { seat: round.seat, names }));
  });

  useEffect(() => {
    let before = connection.snapshot().table;
    return connection.subscribe(() => {
      const { table, you } = connection.snapshot();
      const lines = before && table && table !== before ? comingsAndGoings(before, table, you) : [];
      before = table;
      if (lines.length) setLog((log) => noted(log, lines.join(" ")));
    });
  }, [connection]);

  // Moves that are missed while offline may turn any card down.
  useEffect(
    () =>
      connection.subscribe(() => {
        if (!connection.snapshot().online) setLog((log) => log.map(struck));
      }),
    [connection],
  );

  return log;
}
