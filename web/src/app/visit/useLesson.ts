import { useState } from "react";
import { useTimeout } from "../../ui/timing";
import type { TableContext } from "./context";

/** About as long as the cards are in the air, so that it covers none of them for long. */
const CALLED_MS = 2200;

/** A lesson taken while waiting to be dealt in. The next deal ends it, and the player is then `called` back. */
export function useLesson({ connection, table, you }: TableContext) {
  // A reload in the lobby goes back to the lesson, as the others still see it.
  const [since, setSince] = useState(
    table.members.some(({ id, learning }) => id === you && learning) ? table.rounds : null,
  );
  const called = since !== null && since !== table.rounds;
  useTimeout(called ? CALLED_MS : null, since, () => setSince(null));
  return {
    learning: since === table.rounds,
    called,
    begin() {
      setSince(table.rounds);
      void connection.send({ type: "ready", learning: true });
    },
    end(finished: boolean) {
      setSince(null);
      void connection.send({ type: "ready", ready: finished });
    },
  };
}
