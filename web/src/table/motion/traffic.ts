import type { Leg } from "./plan";
import type { Pose } from "./pose";

export interface Flight extends Leg {
  id: number;
  /** Which move it belongs to. */
  move: number;
  /** Where the card lay before the view changed, if the table was there to be measured. */
  from: Pose | null;
  /** Null until it is launched. */
  animations: Animation[] | null;
}

/** The longest that a move waits for those before it. */
export const CATCH_UP_MS = 260;
/** With this many moves in the air, they are skipped when another comes. */
export const MOST_MOVES = 3;

function msLeft({ delay, ms, animations }: Flight): number {
  const journey = animations?.[0];
  return (delay + ms - Number(journey?.currentTime ?? 0)) / (journey?.playbackRate ?? 1);
}

/** The cards that have yet to land: a store for `useSyncExternalStore`. */
export class Traffic {
  private flights: readonly Flight[] = [];
  private serial = 0;
  private readonly tops = new Map<string, string | null>();
  private readonly arrived = new WeakSet<Flight>();
  private readonly listeners = new Set<() => void>();

  readonly all = (): readonly Flight[] => this.flights;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  incoming(place: string, card?: string): number {
    return this.flights.filter((one) => one.target === place && (!card || one.card === card)).length;
  }

  /** The last card to land on a place that is still waiting for more. */
  landedOn(place: string): string | null {
    return this.tops.get(place) ?? null;
  }

  add(legs: Leg[], locate: (leg: Leg) => Pose | null = () => null): void {
    if (!legs.length) return;
    const origins = legs.map(locate);
    const wait = this.hurry();
    const move = this.serial;
    const added = legs.map((leg, index) => {
      const from = origins[index] ?? null;
      return { ...leg, delay: leg.delay + wait, id: this.serial++, move, from, animations: null };
    });
    this.set([...this.flights, ...added]);
  }

  /** Dealt cards rest where they arrive and land together: a slow phone cannot redraw for each. */
  land(flight: Flight): void {
    if (!this.flights.includes(flight)) return;
    this.arrived.add(flight);
    const group = flight.kind === "deal" ? this.flights.filter(({ kind }) => kind === "deal") : [flight];
    if (!group.every((one) => this.arrived.has(one))) return;
    for (const { target, card } of group) this.tops.set(target, card);
    this.set(this.flights.filter((other) => !group.includes(other)));
  }

  skip(): void {
    if (this.flights.length) this.set([]);
  }

  /** Speeds up what is in the air, and says how long that will now take. */
  private hurry(): number {
    if (new Set(this.flights.map(({ move }) => move)).size >= MOST_MOVES) this.skip();
    const left = Math.max(0, ...this.flights.map(msLeft));
    if (left <= CATCH_UP_MS) return left;
    const rate = left / CATCH_UP_MS;
    for (const flight of this.flights) {
      if (flight.animations) for (const animation of flight.animations) animation.playbackRate *= rate;
      else Object.assign(flight, { delay: flight.delay / rate, ms: flight.ms / rate });
    }
    return CATCH_UP_MS;
  }

  private set(flights: readonly Flight[]): void {
    this.flights = flights;
    for (const place of this.tops.keys()) if (!this.incoming(place)) this.tops.delete(place);
    for (const listener of [...this.listeners]) listener();
  }
}
