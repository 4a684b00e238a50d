import { useEffect, useState } from "react";
import { freeSeats, knownSeats, type Seat } from "../net/seats";

const AGAIN_MS = 1500;

/** The seats that closed tabs have left at a table, kept up to date as tabs come and go. */
export function useFreeSeats(code: string): Seat[] {
  const [seats, setSeats] = useState<Seat[]>([]);
  useEffect(() => {
    const look = () => void freeSeats(knownSeats().filter((seat) => seat.code === code)).then(setSeats);
    const timer = setInterval(look, AGAIN_MS);
    look();
    return () => clearInterval(timer);
  }, [code]);
  return seats;
}
