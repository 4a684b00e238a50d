import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import type { Playhead } from "./Playhead";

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

/** Stepping and playing. `eventful` is false for a move that shows nothing, which passes sooner. */
export function usePlayback(playhead: Playhead, eventful: (step: number) => boolean): Playback {
  const step = useSyncExternalStore(playhead.subscribe, playhead.step);
  const [playing, setPlaying] = useState(false);
  const { last } = playhead;
  const wait = eventful(step) ? MOVE_MS : QUIET_MS;
  if (playing && step === last) setPlaying(false);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => playhead.seek(step + 1), wait);
    return () => clearTimeout(timer);
  }, [playhead, playing, step, wait]);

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
