import { stored } from "../../browser/storage";
import { type Cue, crowds } from "./cues";
import { SOUNDS } from "./sounds";
import { synth } from "./synth";

/** A sound that the device could not start within this time is dropped, never played late. */
const WAKE_MS = 400;
const BUZZ_MS = 25;
/** Low enough that a card and a snap together do not clip. */
const VOLUME = 0.75;

const mutePreference = stored("browser", "muted", (value) => typeof value === "boolean");

/** The page's one way to make a noise. Where there is no Web Audio, it is silent. */
export class Speaker {
  private out: GainNode | null = null;
  private context: AudioContext | null = null;
  private booked: Cue[] = [];
  private touched = false;
  private listeners = new Set<() => void>();
  muted = mutePreference.read() ?? false;

  /** `asleep` is not muted, and yet silent until a tap: the browser has not let sound start, or has stopped it. */
  state = (): "on" | "muted" | "asleep" => {
    if (this.muted) return "muted";
    return this.context && this.context.state !== "running" ? "asleep" : "on";
  };

  /** Hear of each change of `state`. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Call it on each gesture: a browser starts sound only then, and a phone stops it when it sleeps. */
  wake = (): void => {
    this.touched = true;
    this.start();
  };

  /** Start the sound if the browser allows it, as some do after a reload. */
  start(): void {
    if (this.muted) return;
    try {
      if (!this.context || this.context.state === "closed") {
        this.context = new AudioContext();
        this.context.onstatechange = this.tell;
        this.out = null;
        this.booked = [];
      }
      if (this.context.state !== "running") this.context.resume().catch(() => {});
    } catch {
      this.context = null;
    }
    this.tell();
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    mutePreference.write(muted);
    this.hush();
    this.wake();
    this.tell();
  }

  /** Cut off all that is playing or booked. */
  hush(): void {
    this.out?.disconnect();
    this.out = null;
    this.booked = [];
  }

  play(cues: Cue[]): void {
    const { context } = this;
    if (!context || this.muted || !cues.length) return;
    if (context.state === "running") {
      this.book(context, cues);
      return;
    }
    const asked = performance.now();
    context.resume().then(
      () => performance.now() - asked < WAKE_MS && !this.muted && this.book(context, cues),
      () => {},
    );
  }

  buzz(): void {
    if (this.touched && !this.muted) navigator.vibrate?.(BUZZ_MS);
  }

  private tell = (): void => {
    for (const listener of this.listeners) listener();
  };

  private book(context: AudioContext, cues: Cue[]): void {
    if (!this.out) {
      this.out = context.createGain();
      this.out.gain.value = VOLUME;
      this.out.connect(context.destination);
    }
    const now = context.currentTime * 1000 + 10;
    this.booked = this.booked.filter((cue) => cue.at > now - 1000);
    for (const { sound, at } of cues) {
      const cue = { sound, at: now + at };
      if (sound !== "win" && crowds(cue, this.booked)) continue;
      this.booked.push(cue);
      SOUNDS[sound](synth(this.out, cue.at / 1000));
    }
  }
}

export const speaker = new Speaker();

// From the page's start, since the tap that deals the first round comes before there is a table.
for (const gesture of ["click", "touchend", "keydown"]) {
  globalThis.document?.addEventListener(gesture, speaker.wake, { capture: true, passive: true });
}
