import { useEffect, useState } from "react";
import { socketUrl } from "./api";
import { answerRollCalls } from "./rollCall";
import { forgetSeat, keepSeat, ownToken, yieldSeat } from "./seats";
import { SocketConnection } from "./socket";

/** This tab's connection to a table, null for a moment, and a way to connect afresh with another token. */
export function useTable(code: string): [SocketConnection | null, (token: string | null) => void] {
  const [wanted, setWanted] = useState<{ token: string | null } | null>(null);
  const [connection, setConnection] = useState<SocketConnection | null>(null);

  useEffect(() => {
    let current = true;
    void ownToken(code).then((token) => current && setWanted({ token }));
    return () => {
      current = false;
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

  return [connection, (token) => setWanted({ token })];
}

/** Keep the stored seat in step with the connection, and answer for it to other tabs. */
function holdSeat(connection: SocketConnection, code: string): () => void {
  let held: { token: string; name: string; release(): void } | null = null;
  const offered = connection.snapshot().token;

  const unsubscribe = connection.subscribe(() => {
    const { token, table, you, bye, online } = connection.snapshot();
    if (!token) return;
    const name = table?.members.find((member) => member.id === you)?.name;
    if (bye) {
      held?.release();
      if (bye.code === "replaced") yieldSeat(token);
      else if (bye.code !== "damaged-table") forgetSeat(token);
    } else if (name !== undefined && (held?.token !== token || held.name !== name)) {
      held?.release();
      held = { token, name, release: answerRollCalls(token) };
      keepSeat({ code, token, name });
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
