import { type PointerEvent, useEffect, useState } from "react";

/** A tap's click comes a moment after the finger lifts. */
const CLICK_MS = 120;

interface Held {
  cards: readonly string[];
  lifted: ReadonlySet<string>;
  slides: Animation[];
}

/**
 * While a finger is on the hand no card slides: those in motion stop, new ones wait to come in, and none
 * rises or sinks because the turn has changed.
 */
export function useHeldStill(cards: readonly string[], playable: ReadonlySet<string>) {
  const [held, setHeld] = useState<Held | null>(null);

  useEffect(() => {
    if (!held) return;
    let timer: ReturnType<typeof setTimeout>;
    const release = () => {
      timer = setTimeout(() => setHeld((now) => (now === held ? null : now)), CLICK_MS);
    };
    addEventListener("pointerup", release, true);
    addEventListener("pointercancel", release, true);
    return () => {
      removeEventListener("pointerup", release, true);
      removeEventListener("pointercancel", release, true);
      clearTimeout(timer);
    };
  }, [held]);

  useEffect(() => {
    const slides = held?.slides ?? [];
    for (const slide of slides) slide.pause();
    return () => {
      for (const slide of slides) if (slide.playState === "paused") slide.play();
    };
  }, [held]);

  const shown = held && cards.length > held.cards.length ? held.cards : cards;
  const lifted = held?.lifted ?? playable;
  const hold = ({ currentTarget }: PointerEvent) => {
    const slides = [...currentTarget.children].flatMap((card) => card.getAnimations());
    setHeld({ cards: shown, lifted, slides });
  };
  return { shown, lifted, hold };
}
