/** Seats that were given up. Each is kept until the server has heard, however long the network is away. */

import { stored } from "../browser/storage";
import { leaveSeat } from "./api";
import { forgetSeat, isSeats, type Seat } from "./seats";

const AGAIN_MS = 3000;
/** The refusals after which there is no seat left to give up. */
const SETTLED = [
  "no-seat",
  "removed",
  "unknown-table",
  "damaged-table",
  "table-closed",
  "unknown-tournament",
  "damaged-tournament",
];

const unheard = stored("browser", "farewells", isSeats);
let timer: ReturnType<typeof setTimeout> | undefined;

export function leaveForGood(seat: Seat): void {
  forgetSeat(seat.token);
  unheard.write([...(unheard.read() ?? []), seat]);
  void sendFarewells();
}

/** Call it when the page opens, for those that an earlier one could not send. */
export async function sendFarewells(): Promise<void> {
  for (const seat of unheard.read() ?? []) {
    const { refusal } = await leaveSeat(seat);
    if (refusal && !SETTLED.includes(refusal.code)) continue;
    forgetSeat(seat.token);
    unheard.write((unheard.read() ?? []).filter(({ token }) => token !== seat.token));
  }
  clearTimeout(timer);
  if (unheard.read()?.length) timer = setTimeout(sendFarewells, AGAIN_MS);
}
