import type { Connection, Snapshot } from "../net/connection";
import type { Frame, GameEvent } from "../net/messages";

/** A place in a replay. It is a `Connection` so that cards fly as they do at a table. */
export class Playhead implements Connection {
  readonly last: number;
  private at: number;
  private readonly frames: Frame[];
  private readonly listeners = new Set<(events: GameEvent[]) => void>();

  constructor(frames: Frame[], step: number) {
    this.frames = frames;
    this.last = frames.length - 1;
    this.at = this.clamp(step);
  }

  readonly step = (): number => this.at;

  readonly subscribe = (listener: (events: GameEvent[]) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Cards travel only on a single step forward. Any other change is a cut. */
  seek(wanted: number): void {
    const step = this.clamp(wanted);
    if (step === this.at) return;
    const events = step === this.at + 1 ? (this.frames[step]?.events ?? []) : [];
    this.at = step;
    for (const listener of [...this.listeners]) listener(events);
  }

  snapshot(): Snapshot {
    const round = { step: this.at, seat: null, view: this.frames[this.at]?.view, legal: [], waiting: [] };
    return { online: true, you: null, table: null, round, roundAt: 0, chat: [] };
  }

  async send() {
    return { code: "round-over", reason: "The round is over." };
  }

  private clamp(step: number): number {
    return Math.max(0, Math.min(this.last, step));
  }
}
