/** A table forgets a match as the next is dealt. This tab keeps it, for whoever was still reading. */

import { useEffect } from "react";
import { stored } from "../../browser/storage";
import type { TableView } from "../../net/messages";

const saved = stored("tab", "last-match", (value): value is TableView => {
  const table = value as Partial<TableView> | null;
  return (
    Boolean(table?.settings) && [table?.members, table?.seats, table?.match?.rounds].every(Array.isArray)
  );
});

export function useKeepLastMatch(table: TableView | null): void {
  useEffect(() => {
    if (table?.match.champions?.length) saved.write(table);
  }, [table]);
}

/** The table as it stood when its last match was won, unless that match is still on show. */
export function lastMatch({ code, match, rounds }: TableView): TableView | null {
  const last = saved.read();
  return last?.code === code && last.rounds < rounds && !match.champions?.length ? last : null;
}
