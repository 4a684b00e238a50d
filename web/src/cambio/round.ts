import type { CambioView, MemberView, RoundView, TableView } from "../net/messages";

export type CambioRound = Omit<RoundView, "view"> & { view: CambioView };

/** The members, by seat. */
export function playersAt(table: TableView): (MemberView | undefined)[] {
  return table.seats.map((id) => table.members.find((member) => member.id === id));
}

export const placeOf = (seat: number, slot: number) => `${seat}.${slot}`;
export const seatOf = (place: string) => Number.parseInt(place, 10);

/** The seats to light up. While everyone may snap, that is still the one whose turn it is. */
export function actors(view: CambioView): number[] {
  if (view.phase === "opening") return view.waiting ?? [];
  if (view.phase === "giving") return [view.debts?.[0]?.giver ?? view.turn];
  return view.phase === "over" ? [] : [view.turn];
}
