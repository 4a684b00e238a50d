import type { GameEvent } from "../../net/messages";
import { type Durations, plan } from "../motion/plan";
import { isTone, type Sound } from "./sounds";

/** A sound, and its time in milliseconds. */
export interface Cue {
  sound: Sound;
  at: number;
}

/** A card is heard as it touches down, which is a little before it stops. */
const TOUCH_MS = 30;
const STAGGER_MS = 120;
const SHUFFLE_MS = 450;
const MOST_CARDS = 6;
const PAPER_GAP_MS = 70;
const TONE_GAP_MS = 250;

/** The sounds of one move, in step with its cards. `sounds` and `flights` are the game's, by kind of event. */
export function cuesFor(
  events: GameEvent[],
  sounds: Record<string, Sound>,
  flights: Durations,
  turnBegins: boolean,
  tempo = 1,
): Cue[] {
  const stagger = STAGGER_MS * tempo;
  const [first, second] = plan(events, flights, tempo).filter(({ kind }) => sounds[kind] === "play");
  // The cards of one play are in the air together, so each is heard this long after the last.
  const playGap = first && second ? second.delay - first.delay : stagger;
  const cues: Cue[] = [];
  let at = 0;
  let cards = 0;
  function add(sound: Sound, wait: number, lasts: number) {
    cues.push({ sound, at: at + wait });
    at += wait + lasts;
  }

  if (events[0]?.kind === "deal") add("shuffle", 0, SHUFFLE_MS * tempo);
  for (const [n, { kind }] of events.entries()) {
    const sound = sounds[kind];
    if (!sound) continue;
    if (sound === "play" && events[n - 1]?.kind === kind) add(sound, playGap - stagger, stagger);
    // These two are heard as the card lands, and the others as it leaves.
    else if (sound === "play" || sound === "snap")
      add(sound, Math.max(0, (flights[kind] ?? 0) * tempo - TOUCH_MS), stagger);
    else if (sound === "shuffle") add(sound, 0, SHUFFLE_MS * tempo);
    else if (isTone(sound)) add(sound, 0, TONE_GAP_MS);
    else if (cards++ < MOST_CARDS) add(sound, 0, stagger);
  }
  if (turnBegins) add("turn", 200, 0);
  return cues;
}

/** Whether `cue` would tread on one that is booked. A backlog of moves thus sounds like one. */
export function crowds(cue: Cue, booked: Cue[]): boolean {
  const tone = isTone(cue.sound);
  const gap = tone ? TONE_GAP_MS : PAPER_GAP_MS;
  return booked.some((other) => isTone(other.sound) === tone && Math.abs(other.at - cue.at) < gap - 1);
}
