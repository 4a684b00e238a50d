import type { CambioView, MemberView, RoundView } from "../../../net/messages";

export type CambioRound = Omit<RoundView, "view"> & { view: CambioView };

export const placeOf = (seat: number, slot: number) => `${seat}.${slot}`;
export const seatOf = (place: string) => Number.parseInt(place, 10);

/**
 * The seats to light up. In a timed window that is still the one whose turn it is. An untimed one waits for
 * whoever has not answered, and for people before bots.
 */
export function actors(
  { view, countdown, waiting }: CambioRound,
  players: (MemberView | undefined)[],
): number[] {
  if (view.phase === "opening") return view.waiting ?? [];
  if (view.phase === "giving") return [view.debts?.[0]?.giver ?? view.turn];
  if (view.phase === "snapping" && countdown?.kind !== "race") {
    const people = waiting.filter((seat) => !players[seat]?.bot);
    return people.length ? people : waiting;
  }
  return view.phase === "over" ? [] : [view.turn];
}
