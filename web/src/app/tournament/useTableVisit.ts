import { useEffect, useState } from "react";
import { socketUrl } from "../../net/api";
import type { StageTable, Ticket, TournamentView } from "../../net/messages";
import { SocketConnection } from "../../net/socket";
import { useTimeout } from "../../ui/timing";

/** Long enough for the hands to be turned over, and the places read. */
const lingerMs = ({ lines }: StageTable) => 9000 + 2000 * lines.length;

export interface TableVisit {
  /** The table that this tab is connected to, with a seat or as an onlooker. */
  table: StageTable | undefined;
  connection: SocketConnection | null;
  /** Whether this tab has a seat in a match that is still going. */
  playing: boolean;
  /** Whether the table is on the screen. A player may look at the standings and keep their seat. */
  shown: boolean;
  open(code: string): void;
  close(): void;
}

/** Goes to this player's table by itself, and to the final if it `follows`, and comes back when that is over. */
export function useTableVisit(view: TournamentView, ticket: Ticket | null, follows: boolean): TableVisit {
  const [wanted, setWanted] = useState<{ code: string; token: string | null } | null>(null);
  const [opened, setOpened] = useState<{ code: string; connection: SocketConnection } | null>(null);
  const [shown, setShown] = useState(false);

  const inPlay = view.tables.filter(({ status }) => status === "playing");
  const token = inPlay.some(({ code }) => code === ticket?.code) ? (ticket?.token ?? null) : null;
  const due = token ? ticket?.code : inPlay.find(({ final }) => final && follows)?.code;
  useEffect(() => {
    if (!due) return;
    setWanted({ code: due, token });
    setShown(true);
  }, [due, token]);

  useEffect(() => {
    if (!wanted) return;
    const connection = new SocketConnection(socketUrl(wanted.code), wanted.token);
    const unsubscribe = connection.subscribe(() => connection.snapshot().bye && setWanted(null));
    setOpened({ code: wanted.code, connection });
    return () => {
      unsubscribe();
      connection.close();
      setOpened(null);
    };
  }, [wanted]);

  const table = view.tables.find(({ code }) => code === wanted?.code);
  useTimeout(table?.status === "over" ? lingerMs(table) : null, wanted, () => setWanted(null));

  return {
    table,
    connection: opened && opened.code === wanted?.code ? opened.connection : null,
    playing: token !== null,
    shown: shown && table !== undefined,
    open(code) {
      if (code !== wanted?.code) setWanted({ code, token: code === ticket?.code ? token : null });
      setShown(true);
    },
    close() {
      setShown(false);
      if (!token) setWanted(null);
    },
  };
}
