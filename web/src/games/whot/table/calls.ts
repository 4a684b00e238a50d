import { type Catalogues, firstText } from "../../../locales";
import type { GameEvent } from "../../../net/messages";
import { plan } from "../../../table/motion/plan";
import { CHOREOGRAPHY } from "./choreography";

export interface Call extends GameEvent {
  kind: keyof Catalogues["whot"]["calls"];
  /** How long it waits for the last of several cards to set off, in milliseconds at normal speed. */
  wait?: number;
}

/** The seats that a call has just cost their turn. */
export interface Skip {
  kind: Call["kind"];
  seats: number[];
}

/** Any more, and the table would be shouting about moves that are long past. */
const MOST_WAITING = 3;

const isCall = (event: GameEvent): event is Call => firstText([`whot:calls.${event.kind}`], "") !== "";
const endsRound = ({ kind }: Call) => kind === "check-up" || kind === "tender";

/** The calls of one move, in order. */
export function callsIn(events: GameEvent[]): Call[] {
  const [first] = events;
  const calls = events.flatMap((event): Call | [] => {
    if (event.kind === "cancel" && blocks(events)) return { ...event, kind: "block" };
    // The only pick that a player brings on themselves is for a special last card.
    const own = event.kind === "pick" && first?.kind === "play" && first.seat === event.seat;
    return own ? { ...event, kind: "special-last" } : isCall(event) ? event : [];
  });
  const wait = plan(events, CHOREOGRAPHY.durations)
    .filter(({ kind }) => kind === "play")
    .at(-1)?.delay;
  return calls.map((call, index) => (index ? call : { ...call, wait }));
}

/** A Whot ends a pick and names a shape in one move. */
export const blocks = (events: GameEvent[]) => events.some(({ kind }) => kind === "demand");

/** Whom a hold on or a suspension falls on: its target, and as many after it as its count says. */
export function skippedBy({ target, count }: GameEvent, players: number): number[] {
  return Array.from({ length: count ?? 1 }, (_, n) => (Number(target) + n) % players);
}

/** New calls wait their turn behind the first, which is being shouted. The end of a round comes next. */
export function queued(queue: Call[], calls: Call[]): Call[] {
  const [shouted, ...waiting] = [...queue, ...calls];
  const end = waiting.find(endsRound);
  return shouted ? [shouted, ...(end ? [end] : waiting.slice(-MOST_WAITING))] : [];
}
