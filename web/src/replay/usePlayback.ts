import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { Publisher } from "../net/feed";
import type { Frame } from "../net/messages";
import { useTimeout } from "../ui/timing";

/** Time to see the cards land and read the move. */
const MOVE_MS = 1700;
const QUIET_MS = 700;

export interface Playback {
  step: number;
  last: number;
  playing: boolean;
  goTo(step: number): void;
  toggle(): void;
}

/** A place in a replay. It is a feed, so that cards fly as they do at a table. */
export class Playhead extends Publisher<{ round: { step: number } }> {
  readonly last: number;

  constructor(
    private readonly frames: Frame[],
    step: number,
  ) {
    super({ round: { step: 0 } });
    this.last = frames.length - 1;
    this.seek(step, false);
  }

  readonly step = (): number => this.snapshot().round.step;

  /** Cards travel only on a single step forward. Any other change is a cut. */
  seek(wanted: number, animated = true): void {
    const step = Math.max(0, Math.min(this.last, wanted));
    const events = animated && step === this.step() + 1 ? this.frames[step]?.events : [];
    if (step !== this.step()) this.publish({ round: { step } }, events);
  }
}

/** Stepping and playing. `eventful` is false for a move that shows nothing, which passes sooner. */
export function usePlayback(playhead: Playhead, eventful: (step: number) => boolean): Playback {
  const step = useSyncExternalStore(playhead.subscribe, playhead.step);
  const [playing, setPlaying] = useState(false);
  const { last } = playhead;
  const wait = eventful(step) ? MOVE_MS : QUIET_MS;
  if (playing && step === last) setPlaying(false);

  useTimeout(playing ? wait : null, step, () => playhead.seek(step + 1));

  const goTo = useCallback(
    (wanted: number) => {
      setPlaying(false);
      playhead.seek(wanted);
    },
    [playhead],
  );

  function toggle() {
    if (!playing) playhead.seek(step === last ? 0 : step + 1);
    setPlaying(!playing);
  }

  return { step, last, playing, goTo, toggle };
}

/** Left and right step, Home and End jump, and Space plays unless a control has the focus. */
export function useKeys({ step, last, goTo, toggle }: Playback, active: boolean): void {
  useEffect(() => {
    if (!active) return;
    function press(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
      if (wanted !== undefined) goTo(wanted);
      else if (event.key === " " && !document.activeElement?.matches("button, a")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const SETTLE_MS = 350;

/** The step that the address names, as in `r/ID#12`. */
export function stepInAddress(): number {
  return Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

export const fragmentOf = (step: number) => (step ? `#${step}` : "");

export function putInAddress(step: number): void {
  history.replaceState(history.state, "", location.pathname + location.search + fragmentOf(step));
}

/**
 * Keeps the step and the address alike, so that a reload or a pasted link lands on the move. While the step is
 * `held`, the address gives way to it.
 */
export function useFragment({ step, goTo }: Playback, held: boolean): void {
  useEffect(() => {
    const { pathname } = location;
    const write = () => location.pathname === pathname && putInAddress(step);
    const follow = () => (held ? write() : goTo(stepInAddress()));
    const timer = setTimeout(write, SETTLE_MS);
    addEventListener("hashchange", follow);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", follow);
    };
  }, [step, goTo, held]);
}
