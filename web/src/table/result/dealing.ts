import type { MemberView, TableView } from "../../net/messages";
import { isOut } from "./standings";

/** Whom `you` must wait for before the next deal: the host, the players, or nobody. */
export function dealer(table: TableView, you: number | null): MemberView | "players" | null {
  if (you === table.host) return null;
  const host = table.members.find(({ id }) => id === table.host);
  if (table.match.champions?.length && host?.presence === "here") return host;
  const self = table.members.find(({ id }) => id === you);
  // Someone who has been knocked out may deal, since those still in could all be bots.
  return !self || self.watch || (self.watching && !isOut(table, you)) ? "players" : null;
}
