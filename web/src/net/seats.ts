/** Each tab is its own player. The browser also lists its tabs' seats, so that a closed tab's can be taken up. */

import { stored } from "../browser/storage";

const MOST_SEATS = 30;

export interface Seat {
  code: string;
  token: string;
  name: string;
  /** The game last seen there. */
  game?: string;
  /** The code is a tournament's, and this is a place in it. */
  tournament?: boolean;
}

export function isSeats(value: unknown): value is Seat[] {
  return (
    Array.isArray(value) &&
    value.every((seat) => ["code", "token", "name"].every((field) => typeof seat?.[field] === "string"))
  );
}

const tabSeats = stored("tab", "seats", isSeats);
const browserSeats = stored("browser", "seats", isSeats);

function without(list: typeof tabSeats, unwanted: (seat: Seat) => boolean): Seat[] {
  return (list.read() ?? []).filter((seat) => !unwanted(seat));
}

export function keepSeat(seat: Seat): void {
  tabSeats.write([seat, ...without(tabSeats, ({ code }) => code === seat.code)].slice(0, MOST_SEATS));
  browserSeats.write(
    [seat, ...without(browserSeats, ({ token }) => token === seat.token)].slice(0, MOST_SEATS),
  );
}

/** Another tab has the seat now. */
export function yieldSeat(token: string): void {
  tabSeats.write(without(tabSeats, (seat) => seat.token === token));
}

/** The seat is no more. */
export function forgetSeat(token: string): void {
  yieldSeat(token);
  browserSeats.write(without(browserSeats, (seat) => seat.token === token));
}

/** Whether the next seat asked for is certainly this tab's, which spares the wait for a roll call. */
let certain =
  (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type === "reload";

/** Keep a seat that no other tab has, and that this one is about to open. */
export function keepNewSeat(seat: Seat): void {
  keepSeat(seat);
  certain = true;
}

/** This tab's token for a table. A duplicated tab starts with a copy of another's, and must not use it. */
export async function ownToken(code: string): Promise<string | null> {
  const token = tabSeats.read()?.find((seat) => seat.code === code)?.token ?? null;
  const ask = !certain;
  certain = false;
  if (token && ask && (await rollCall()).has(token)) {
    yieldSeat(token);
    return null;
  }
  return token;
}

/** This browser's seats, the latest first. */
export function knownSeats(): Seat[] {
  return browserSeats.read() ?? [];
}

/** Those of `seats` that no live tab is using. */
export async function freeSeats(seats: Seat[]): Promise<Seat[]> {
  const inUse = seats.length ? await rollCall() : new Set();
  return seats.filter((seat) => !inUse.has(seat.token));
}

/** How the tabs of one browser learn which seats are in use. Web Locks would do it, but only on https. */

const CHANNEL = "cardnight.roll-call.v1";
const ASK = "?";
const ANSWER_MS = 400;

const openChannel = () => (typeof BroadcastChannel === "undefined" ? null : new BroadcastChannel(CHANNEL));

/** Tell any tab that asks that `token` is in use, until the returned function is called. */
export function answerRollCalls(token: string): () => void {
  const channel = openChannel();
  channel?.addEventListener("message", ({ data }) => data === ASK && channel.postMessage(token));
  return () => channel?.close();
}

/** The tokens that live tabs hold. */
async function rollCall(): Promise<Set<string>> {
  const tokens = new Set<string>();
  const channel = openChannel();
  channel?.addEventListener("message", ({ data }) => data !== ASK && tokens.add(data));
  channel?.postMessage(ASK);
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  channel?.close();
  return tokens;
}
