import type { CambioView, MemberView, RoundView } from "../../../net/messages";
import type { Traces } from "./traces";

export type CambioRound = Omit<RoundView, "view"> & {
  view: CambioView;
  /** In a puzzle, the cards that the player had seen. */
  known?: Traces;
};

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
