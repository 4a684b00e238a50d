import { useEffect, useState } from "react";
import { checkSeat } from "../net/api";
import { forgetSeat, knownSeats, type Seat } from "../net/seats";

/** Each is asked after, and a wrong code counts against this network. */
const MOST = 8;
const LOST = ["no-seat", "removed", "unknown-table", "unknown-tournament"];

/**
 * This browser's seats, at one table or at all. They show at once, and are then checked with the server.
 * `removedFrom` is the code of a table whose host has taken one away.
 */
export function useKnownSeats(code?: string) {
  const [first] = useState(() =>
    knownSeats()
      .filter((seat) => !code || seat.code === code)
      .slice(0, MOST),
  );
  const [seats, setSeats] = useState(first);
  const [removedFrom, setRemovedFrom] = useState<string | null>(null);

  useEffect(() => {
    async function check(seat: Seat) {
      const { value, refusal } = await checkSeat(seat);
      if (value?.game)
        setSeats((all) => all.map((one) => (one === seat ? { ...seat, game: value.game } : one)));
      if (!refusal || !LOST.includes(refusal.code)) return;
      forgetSeat(seat.token);
      setSeats(without(seat));
      if (refusal.code === "removed" && !seat.tournament) setRemovedFrom(seat.code);
    }
    for (const seat of first) void check(seat);
  }, [first]);

  return { seats, removedFrom, drop: (seat: Seat) => setSeats(without(seat)) };
}

const without = (seat: Seat) => (seats: Seat[]) => seats.filter(({ token }) => token !== seat.token);
