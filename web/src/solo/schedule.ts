import { type Random, seenBy } from "../games/whot/engine/bots/bot";
import { botAt } from "../games/whot/engine/bots/registry";
import type { GameEvent } from "../net/messages";
import { levelOf, seatsOf, type Table } from "./table";

// The server's pace, so that a bot feels the same here as there.
const DEAL_MS = 2000;
const EVENT_MS = 300;
const THINK_MS = [550, 950] as const;
const GRACE_MS = 250;

/** What the table does if the person does nothing, and how long into the turn. */
export interface Due {
  ms: number;
  move(): Promise<string>;
}

/** How long there is to call "Last card!", while that is awaited and timed. */
export function callMs({ round, setup }: Table): number | null {
  return round.clock && !setup.settings.untimed ? round.clock.seconds * 1000 : null;
}

/** `events` began this turn. A bot lets the person see them happen before it starts to think. */
export function nextDue(table: Table, events: GameEvent[], random: Random): Due | null {
  const { round, setup } = table;
  const { seatToMove: seat, clock } = round;
  if (seat === null) return null;
  const level = levelOf(setup, seatsOf(table)[seat]);
  if (level !== null) {
    const watching = events[0]?.kind === "deal" ? DEAL_MS : EVENT_MS * Math.min(events.length, 6);
    const [least, most] = THINK_MS;
    return {
      ms: (clock ? 0 : watching) + least + random() * (most - least),
      move: async () => (await botAt(level).choose(seenBy(round, seat), random)).text,
    };
  }
  const limit = callMs(table);
  return clock && limit ? { ms: limit + GRACE_MS, move: async () => clock.move.text } : null;
}
