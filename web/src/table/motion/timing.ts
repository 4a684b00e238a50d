import type { Connection } from "../../net/connection";
import type { Durations } from "./plan";

/** How long cards fly at each table on screen, so that its sounds can keep in step. <Flights> sets it. */
export const flightTimes = new WeakMap<Connection, Durations>();
