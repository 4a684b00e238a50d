import type { TableView } from "../net/messages";
import type { SocketConnection } from "../net/socket";

export const SEATS = 6;

/** What the screens for someone who is at a table all need. */
export interface Sitting {
  connection: SocketConnection;
  table: TableView;
  you: number | null;
  /** The table's address, as other devices reach it. */
  link: string;
  /** The levels of bot that its game has. */
  levels: string[];
}
