import { useEffect, useState } from "react";
import type { Connection } from "../../net/connection";
import type { GameEvent } from "../../net/messages";
import { stored } from "../../ui/storage";
import { type Entry, isLedger, noted } from "./ledger";

const kept = stored("tab", "shuffles", isLedger);

/** This tab's ledger, which outlasts a reload. */
export function useLedger(connection: Connection): Entry[] {
  const [ledger, setLedger] = useState<Entry[]>([]);
  useEffect(() => {
    let entries = kept.read() ?? [];
    function note(events: GameEvent[]) {
      const before = entries;
      entries = noted(before, connection.snapshot(), events);
      if (entries !== before) kept.write(entries);
      setLedger(entries);
    }
    note([]);
    return connection.subscribe(note);
  }, [connection]);
  return ledger;
}
