import { useEffect, useState } from "react";
import { socketUrl } from "./api";
import { handoverIn } from "./pasted";
import { answerRollCalls, forgetSeat, keepSeat, ownToken, yieldSeat } from "./seats";
import { SocketConnection } from "./socket";

export interface TableLink {
  /** Null for a moment. */
  connection: SocketConnection | null;
  /** Whether it was opened to take over a seat from another device. */
  moving: boolean;
  reconnectAs(token: string | null): void;
}

/** This tab's connection to a table. */
export function useTable(code: string): TableLink {
  const [wanted, setWanted] = useState<{ token: string | null; moving?: boolean } | null>(null);
  const [connection, setConnection] = useState<SocketConnection | null>(null);

  useEffect(() => {
    let current = true;
    function takeHandover() {
      const token = handoverIn(location.hash);
      if (!token) return;
      // The address is the table's invitation, and must not carry a seat with it.
      history.replaceState(history.state, "", location.pathname + location.search);
      setWanted({ token, moving: true });
    }
    takeHandover();
    void ownToken(code).then((token) => current && setWanted((handed) => handed ?? { token }));
    addEventListener("hashchange", takeHandover);
    return () => {
      current = false;
      removeEventListener("hashchange", takeHandover);
    };
  }, [code]);

  useEffect(() => {
    if (!wanted) return;
    const opened = new SocketConnection(socketUrl(code), wanted.token);
    const release = holdSeat(opened, code);
    setConnection(opened);
    return () => {
      release();
      opened.close();
    };
  }, [code, wanted]);

  return { connection, moving: wanted?.moving ?? false, reconnectAs: (token) => setWanted({ token }) };
}

/** Keep the stored seat in step with the connection, and answer for it to other tabs. */
function holdSeat(connection: SocketConnection, code: string): () => void {
  let held: { token: string; name: string; game?: string; release(): void } | null = null;
  const offered = connection.snapshot().token;

  const unsubscribe = connection.subscribe(() => {
    const { token, table, you, bye, online } = connection.snapshot();
    if (!token) return;
    const name = table?.members.find((member) => member.id === you)?.name;
    const game = table?.settings.game;
    if (bye) {
      held?.release();
      if (bye.code === "replaced") yieldSeat(token);
      else if (bye.code !== "damaged-table") forgetSeat(token);
    } else if (name !== undefined && (held?.token !== token || held.name !== name || held.game !== game)) {
      held?.release();
      held = { token, name, game, release: answerRollCalls(token) };
      keepSeat({ code, token, name, game });
    } else if (offered && online && you === null) {
      // The seat was taken away while no tab was there to be told.
      forgetSeat(offered);
    }
  });

  return () => {
    unsubscribe();
    held?.release();
  };
}
