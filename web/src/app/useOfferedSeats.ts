import { useEffect, useState } from "react";
import { freeSeats, type Seat } from "../net/seats";

/**
 * Which of a table's known seats to offer: those that closed tabs have left, or failing that those that are
 * open in other tabs. Null for the moment that it takes to ask the tabs.
 */
export function useOfferedSeats(known: Seat[]): Seat[] | null {
  const [first] = useState(known);
  const [free, setFree] = useState(first.length > 1 ? null : first);
  useEffect(() => {
    if (first.length > 1) void freeSeats(first).then(setFree);
  }, [first]);
  if (!free) return null;
  const left = known.filter((seat) => free.some(({ token }) => token === seat.token));
  return left.length ? left : known;
}
