import type { TableView } from "../../net/messages";
import type { SocketConnection } from "../../net/socket";
import type { FriendsAddress } from "../../share/useAddress";

export const SEATS = 6;

/** Those who have a claim on a seat, bots among them. Someone who is out of a knockout keeps theirs. */
export const claimants = (table: TableView) =>
  table.members.filter((member) => member.presence !== "gone" && !member.watch);

/** Bots give way to people. */
export const hasSeatForPerson = (table: TableView) =>
  claimants(table).filter((member) => !member.bot).length < SEATS;

/** What it takes to invite people to a table, or to a tournament. */
export interface InviteContext {
  code: string;
  /** Its address, as other devices reach it. */
  link: string;
  /** Where `link` begins, and the other places that it might. */
  address: FriendsAddress;
  hosting: boolean;
}

/** What the screens for someone who is at a table all need. */
export interface TableContext extends InviteContext {
  connection: SocketConnection;
  table: TableView;
  you: number | null;
  /** The levels of bot that its game has. */
  levels: string[];
  /** The bots with a way of playing of their own. Each is asked for as a level. */
  characters: string[];
}
