import { type Catalogues, firstText } from "../../../locales";
import type { GameEvent } from "../../../net/messages";

export interface Call extends GameEvent {
  kind: keyof Catalogues["whot"]["calls"];
}

/** Any more, and the table would be shouting about moves that are long past. */
const MOST_WAITING = 3;

const isCall = (event: GameEvent): event is Call => firstText([`whot:calls.${event.kind}`], "") !== "";
const endsRound = ({ kind }: Call) => kind === "check-up" || kind === "tender";

/** The calls of one move, in order. */
export function callsIn(events: GameEvent[]): Call[] {
  const [first] = events;
  return events.flatMap((event) => {
    // The only pick that a player brings on themselves is for a special last card.
    const own = event.kind === "pick" && first?.kind === "play" && first.seat === event.seat;
    return own ? { ...event, kind: "special-last" as const } : isCall(event) ? event : [];
  });
}

/** New calls wait their turn behind the first, which is being shouted. The end of a round comes next. */
export function queued(queue: Call[], calls: Call[]): Call[] {
  const [shouted, ...waiting] = [...queue, ...calls];
  const end = waiting.find(endsRound);
  return shouted ? [shouted, ...(end ? [end] : waiting.slice(-MOST_WAITING))] : [];
}
