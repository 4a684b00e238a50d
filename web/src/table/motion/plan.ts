import type { GameEvent } from "../../net/messages";
import { FOLLOW_MS } from "../../net/speeds";

/** One card's journey. */
export interface Leg {
  kind: string;
  source: string;
  target: string;
  card: string | null;
  /** From the start of its move, in milliseconds. */
  delay: number;
  ms: number;
  /** Its place in a riffle, from the bottom. */
  leaf?: number;
  /** In a deal, how many cards reach its target before it. */
  nth?: number;
}

/** How long a card takes, by the kind of event. */
export type Durations = Readonly<Record<string, number>>;

export const RIFFLE_LEAVES = 8;
const GAP_MS = 120;
/** Each card of a play is seen on top before the next covers it. */
const PLAY_GAP_MS = 220;
/** Players have to follow these by eye, so no speed hurries them past that. */
const FOLLOWED = ["swap", "give"];
/** However many cards go one after another, the last has left by then. */
const LONGEST_RUN_MS = 1150;

/** Each seat's first card, then each seat's second, and so on. */
function roundTheTable(deals: GameEvent[]): GameEvent[] {
  const dealt = new Map<GameEvent["seat"], number>();
  return deals
    .map((event) => {
      const lap = dealt.get(event.seat) ?? 0;
      dealt.set(event.seat, lap + 1);
      return { event, lap };
    })
    .sort((a, b) => a.lap - b.lap)
    .map(({ event }) => event);
}

function runsOfAKind(events: GameEvent[]): GameEvent[][] {
  const runs: GameEvent[][] = [];
  for (const event of events) {
    const run = runs[runs.length - 1];
    if (run?.[0]?.kind === event.kind) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

function legsOf({ kind, source, target, card = null }: GameEvent, delay: number, ms: number): Leg[] {
  if (!source || !target) return [];
  const leg = { kind, source, target, card, delay, ms };
  if (kind === "swap") return [leg, { ...leg, source: target, target: source }];
  if (kind === "reshuffle") return Array.from({ length: RIFFLE_LEAVES }, (_, leaf) => ({ ...leg, leaf }));
  return [leg];
}

function dealtBefore(legs: Leg[], index: number): number {
  return legs.slice(0, index).filter(({ target }) => target === legs[index]?.target).length;
}

/** The journeys in one move. Cards of a kind follow closely; the next kind waits for them to land. */
export function plan(events: GameEvent[], durations: Durations, tempo = 1): Leg[] {
  const legs: Leg[] = [];
  let start = 0;
  for (const run of runsOfAKind(events.filter(({ kind }) => durations[kind]))) {
    const { kind } = run[0] as GameEvent;
    const ms = Math.max((durations[kind] as number) * tempo, FOLLOWED.includes(kind) ? FOLLOW_MS : 0);
    const gap = Math.min(kind === "play" ? PLAY_GAP_MS : GAP_MS, LONGEST_RUN_MS / run.length) * tempo;
    const ordered = kind === "deal" ? roundTheTable(run) : run;
    legs.push(...ordered.flatMap((event, index) => legsOf(event, start + index * gap, ms)));
    start += (run.length - 1) * gap + ms;
  }
  return legs.map((leg, index) => (leg.kind === "deal" ? { ...leg, nth: dealtBefore(legs, index) } : leg));
}

/** When the last of these journeys ends. */
export function landedMs(legs: Leg[]): number {
  return Math.max(0, ...legs.map(({ delay, ms }) => delay + ms));
}
