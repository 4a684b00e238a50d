import { useEffect, useState } from "react";
import { tablePreview } from "../net/api";
import { forgetSeat, freeSeats, knownSeats, type Seat } from "../net/seats";

const MOST = 8;

/** The seats that this browser can go back to. They show at once, and are then checked with the server. */
export function useOpenTables(): Seat[] {
  const [seats, setSeats] = useState(() => knownSeats().slice(0, MOST));
  useEffect(() => {
    void freeSeats(knownSeats())
      .then((free) => Promise.all(free.slice(0, MOST).map(checked)))
      .then((found) => setSeats(found.flat()));
  }, []);
  return seats;
}

async function checked(seat: Seat): Promise<Seat[]> {
  const { value, refusal } = await tablePreview(seat.code);
  if (value?.door === "closed" || refusal?.code === "unknown-table") {
    forgetSeat(seat.token);
    return [];
  }
  return [{ ...seat, game: value?.game ?? seat.game }];
}
