import { useEffect, useState } from "react";
import { handoverIn } from "./pasted";
import { answerRollCalls, forgetSeat, keepSeat, ownToken, type Seat, yieldSeat } from "./seats";

/** A connection to a table, or to a tournament. */
interface Seated {
  snapshot(): { token: string | null; you: number | null; online: boolean; bye: { code: string } | null };
  subscribe(listener: () => void): () => void;
  seat(): Omit<Seat, "code" | "token"> | null;
  close(): void;
}

export interface SeatLink<Connection> {
  /** Null for a moment. */
  connection: Connection | null;
  /** Whether it was opened to take over a seat from another device. */
  moving: boolean;
  reconnectAs(token: string | null): void;
}

/** This tab's connection to whatever has this code, with the seat that it holds there. */
export function useSeat<Connection extends Seated>(
  code: string,
  connect: (code: string, token: string | null) => Connection,
): SeatLink<Connection> {
  const [wanted, setWanted] = useState<{ token: string | null; moving?: boolean } | null>(null);
  const [connection, setConnection] = useState<Connection | null>(null);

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
    const opened = connect(code, wanted.token);
    const release = holdSeat(opened, code);
    setConnection(opened);
    return () => {
      release();
      opened.close();
    };
  }, [code, wanted, connect]);

  return { connection, moving: wanted?.moving ?? false, reconnectAs: (token) => setWanted({ token }) };
}

/** Keep the stored seat in step with the connection, and answer for it to other tabs. */
function holdSeat(connection: Seated, code: string): () => void {
  let held: { token: string; name: string; game?: string; release(): void } | null = null;
  const offered = connection.snapshot().token;

  const unsubscribe = connection.subscribe(() => {
    const { token, you, bye, online } = connection.snapshot();
    if (!token) return;
    const seat = connection.seat();
    if (bye) {
      held?.release();
      if (bye.code === "replaced") yieldSeat(token);
      else if (!bye.code.startsWith("damaged")) forgetSeat(token);
    } else if (seat && (held?.token !== token || held.name !== seat.name || held.game !== seat.game)) {
      held?.release();
      held = { token, ...seat, release: answerRollCalls(token) };
      keepSeat({ code, token, ...seat });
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
