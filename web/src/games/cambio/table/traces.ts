import type { GameEvent, Story, Told } from "../../../net/messages";

export const LOOK_MS = 5000;
const MARK_MS = 3500;
/** Someone who comes back has to find the marks, and saw no card travel. */
const MISSED_MARK_MS = 12_000;

export type Mark = "look" | "miss" | "swap" | "new" | "known";

/** What an event leaves on a slot for a moment. */
export interface Trace {
  mark: Mark;
  face: string | null;
  until: number;
  /** The mark stays until then, once the face has gone down. */
  markUntil?: number;
}

/** By place. A looked-at face is drawn from here and from nowhere else. */
export type Traces = Record<string, Trace>;

/** The present, and how long what begins in it lasts. */
export interface Timing {
  now: number;
  lookMs?: number;
  markMs?: number;
}

function without(traces: Traces, drop: (place: string, trace: Trace) => boolean): Traces {
  return Object.fromEntries(Object.entries(traces).filter(([place, trace]) => !drop(place, trace)));
}

/** A face that is the player's to put down. One that a wrong snap showed to everyone drops by itself. */
export const isHeldUp = ({ mark, face }: Trace) => face !== null && mark !== "miss";

const hasMoved = (trace: Trace | undefined) => trace?.mark === "swap" || trace?.mark === "new";

export function traced(traces: Traces, event: GameEvent, timing: Timing): Traces {
  const { now, lookMs = LOOK_MS, markMs = MARK_MS } = timing;
  const { source, target } = event;
  const leave = (place: string | null | undefined, mark: Mark, face: string | null = null): Traces => {
    const faceMs = mark === "look" ? lookMs : LOOK_MS;
    return place ? { [place]: { mark, face, until: now + (face ? faceMs : markMs) } } : {};
  };
  const moved = without(traces, (place) => place === source || place === target);
  switch (event.kind) {
    case "look":
    case "miss": {
      // Neither cuts the player's own look short, and one with no face does not hide a move that was missed.
      const there = traces[source ?? ""];
      const outlasts = there?.face && there.until > now + LOOK_MS;
      const missed = there && hasMoved(there) && there.until > now + MARK_MS;
      if (event.card ? outlasts : there?.face || missed) return traces;
      return { ...traces, ...leave(source, event.kind, event.card) };
    }
    case "swap":
      return { ...moved, ...leave(source, "swap"), ...leave(target, "swap") };
    case "give":
      return { ...moved, ...leave(source, "swap"), ...leave(target, "new") };
    case "replace":
    case "penalty":
      return { ...moved, ...leave(target, "new") };
    default:
      return moved;
  }
}

export function tracedAll(traces: Traces, events: GameEvent[], timing: Timing): Traces {
  return events.reduce((so, event) => traced(so, event, timing), traces);
}

/** Turn these faces up, by place, over whatever marks are there. */
export function shown(
  traces: Traces,
  faces: Record<string, string>,
  { now, lookMs = LOOK_MS }: Timing,
): Traces {
  const turned = Object.entries(faces).map(([place, face]) => {
    const there = traces[place];
    const kept =
      there && hasMoved(there) ? { mark: there.mark, markUntil: there.markUntil ?? there.until } : {};
    return [place, { mark: "look", face, until: now + lookMs, ...kept }];
  });
  return { ...traces, ...Object.fromEntries(turned) };
}

/** After a return: the marks of the moves that follow step `after`, and the faces that were never seen. */
export function caughtUp(
  traces: Traces,
  { moves, faces = {} }: Story,
  after: number,
  timing: Timing,
): Traces {
  const missed = moves.flatMap(({ step, events }) => (step > after ? events : []));
  return shown(tracedAll(traces, missed, { ...timing, markMs: MISSED_MARK_MS }), faces, timing);
}

/** The card that the table has just drawn for `seat` and put in a slot, sooner than it could be read. */
export function placedFor(seat: number | null, story: Told[]): Record<string, string> {
  const [drawing, placing] = story.slice(-2);
  const card = drawing?.events.at(-1)?.card;
  const placed = placing?.events.find((event) => event.kind === "replace" && event.seat === seat);
  return placing?.by_bot && card && placed?.target ? { [placed.target]: card } : {};
}

/** What stays through the reveal: the marks of the swaps in the last turns, which may have decided it. */
export function lastSwaps(story: Told[]): Traces {
  const call = story.findIndex(({ events }) => events.some(({ kind }) => kind === "cambio"));
  const lastTurns = story.slice(call).flatMap(({ events }) => events.filter(({ target }) => target));
  return without(tracedAll({}, lastTurns, { now: 0, markMs: Infinity }), (_, { mark }) => mark !== "swap");
}

/** The traces less those that are `done`. A mark that outlasts its face stays. */
export function ended(traces: Traces, done: (trace: Trace) => boolean): Traces {
  return Object.fromEntries(
    Object.entries(traces).flatMap(([place, trace]) => {
      if (!done(trace)) return [[place, trace]];
      return trace.markUntil ? [[place, { mark: trace.mark, face: null, until: trace.markUntil }]] : [];
    }),
  );
}
