import type { Synth } from "./synth";

type Voice = (synth: Synth) => void;

const tune =
  (notes: number[], step: number, level: number, seconds?: number): Voice =>
  ({ pluck }) => {
    for (const [n, note] of notes.entries()) pluck(n * step, note, level, seconds);
  };

/** The cards themselves. */
const PAPER = {
  shuffle({ paper, knock }) {
    // A riffle gathers speed, and then the deck is squared on the table.
    for (let n = 0; n < 20; n++) {
      paper(0.46 * (n / 20) ** 0.8, { hz: [1500 + n * 50, 1400], seconds: 0.07, level: 0.26 + n * 0.008 });
    }
    paper(0.54, { hz: [1100, 700], seconds: 0.1, level: 0.4 });
    knock(0.54, 220, 0.12);
  },
  draw({ paper }) {
    paper(0, { hz: [1000, 2800], seconds: 0.26, level: 0.32, attack: 0.05 });
  },
  lift({ paper }) {
    paper(0, { hz: [1900, 2600], seconds: 0.13, level: 0.18, attack: 0.02 });
  },
  swap({ paper }) {
    paper(0, { hz: [800, 2200], seconds: 0.36, level: 0.28, attack: 0.09 });
    paper(0.2, { hz: [2000, 700], seconds: 0.36, level: 0.28, attack: 0.09 });
  },
  play({ paper, knock }) {
    paper(0, { hz: [1600, 800], seconds: 0.12, level: 0.7 });
    knock(0, 230, 0.17);
  },
} satisfies Record<string, Voice>;

/** Tunes keep to one pentatonic scale, so any two that overlap agree. */
const TONES = {
  snap({ paper, knock, pluck }) {
    paper(0, { hz: [2400, 1100], seconds: 0.1, level: 0.8 });
    knock(0, 280, 0.2);
    pluck(0.05, 19, 0.12, 0.4);
  },
  miss({ knock, pluck }) {
    knock(0, 180, 0.12);
    pluck(0, 12, 0.14, 0.3);
    pluck(0.15, 4, 0.17);
  },
  turn: tune([7, 12], 0.09, 0.09),
  halt: tune([9, 9], 0.11, 0.13, 0.3),
  penalty: tune([12, 9, 4], 0.08, 0.12, 0.4),
  ask: tune([7, 9, 14], 0.08, 0.11),
  warn: tune([16, 12, 16, 19], 0.085, 0.12),
  end: tune([16, 12, 9, 7], 0.14, 0.13, 1),
  win(synth) {
    tune([0, 4, 7, 12, 16], 0.09, 0.15, 0.7)(synth);
    for (const [n, note] of [12, 16, 19, 24].entries()) synth.pluck(0.56 + n * 0.025, note, 0.1, 1.6);
  },
} satisfies Record<string, Voice>;

export type Sound = keyof typeof PAPER | keyof typeof TONES;
export const SOUNDS: Record<Sound, Voice> = { ...PAPER, ...TONES };
export const isTone = (sound: Sound) => sound in TONES;
