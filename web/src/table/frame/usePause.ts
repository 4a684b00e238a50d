import { useEffect } from "react";
import type { Connection, Snapshot } from "../../net/connection";
import { useCovered } from "../../ui/covers";

/** Whether a game alone is waiting behind something that covers it. A table forgets that when anyone connects. */
export function usePause(connection: Connection, { table, you, online }: Snapshot): boolean {
  const alone = table?.members.every(
    ({ id, bot, presence }) =>
      id === you || bot || presence === "gone" || (presence === "away" && !table.seats.includes(id)),
  );
  const waits = useCovered() && alone && online && table?.status === "playing";
  useEffect(() => {
    if (!waits) return;
    void connection.send({ type: "pause" });
    return () => void connection.send({ type: "resume" });
  }, [connection, waits]);
  return Boolean(waits);
}
