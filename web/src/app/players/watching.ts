import type { TableView } from "../../net/messages";
import { hasSeatForPerson } from "../sitting";

export type Wait = "nextRound" | "nextMatch" | "seatFree" | "noSeat";

/** What someone who is not in the round is waiting for. Null for a player, even one who is knocked out. */
export function waitOf(table: TableView, you: number | null, byChoice: boolean): Wait | null {
  const member = table.members.find(({ id }) => id === you);
  if (!member || table.status !== "playing" || table.seats.includes(member.id)) return null;
  if (byChoice) return hasSeatForPerson(table) ? "seatFree" : "noSeat";
  if (table.settings.match !== "knockout") return "nextRound";
  return table.match.standings?.some((standing) => standing.member === you) ? null : "nextMatch";
}
