import type { GameEvent } from "../net/messages";

const LOOK_MS = 5000;
const MARK_MS = 3500;

export type Mark = "look" | "miss" | "swap" | "new";

/** What an event leaves on a slot for a moment. */
export interface Trace {
  mark: Mark;
  face: string | null;
  until: number;
}

/** By place. This is the only copy of a looked-at face that the table keeps. */
export type Traces = Record<string, Trace>;

export function without(traces: Traces, drop: (place: string, trace: Trace) => boolean): Traces {
  return Object.fromEntries(Object.entries(traces).filter(([place, trace]) => !drop(place, trace)));
}

export function traced(traces: Traces, event: GameEvent, now: number): Traces {
  const { source, target } = event;
  const leave = (place: string | null | undefined, mark: Mark, face: string | null = null): Traces =>
    place ? { [place]: { mark, face, until: now + (face ? LOOK_MS : MARK_MS) } } : {};
  const moved = without(traces, (place) => place === source || place === target);
  switch (event.kind) {
    case "look":
    case "miss":
      // Someone else's look or miss does not cut the player's own look short.
      if (source && traces[source]?.face && !event.card) return traces;
      return { ...traces, ...leave(source, event.kind, event.card) };
    case "swap":
      return { ...moved, ...leave(source, "swap"), ...leave(target, "swap") };
    case "give":
      return { ...moved, ...leave(source, "swap"), ...leave(target, "new") };
    case "replace":
    case "penalty":
      return { ...moved, ...leave(target, "new") };
    case "reveal":
      return {};
    default:
      return moved;
  }
}
