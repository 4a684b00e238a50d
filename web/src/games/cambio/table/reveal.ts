import { useState } from "react";
import type { CambioView } from "../../../net/messages";
import { useTimeout } from "../../../ui/timing";
import { placeOf } from "./round";

const HAND_MS = 450;
const CARD_MS = 200;
const LINGER_MS = 1800;

/** The moment that a card is turned over, or with no place that a hand's count starts. */
export interface Beat {
  at: number;
  seat: number;
  place: string | null;
  worth: number;
}

/** Hand by hand, with the caller's last, for the suspense. It is empty until the round is over. */
export function revealBeats({ hands, caller }: CambioView): Beat[] {
  if (!hands) return [];
  const beats: Beat[] = [];
  let at = 0;
  for (let turn = 1; turn <= hands.length; turn++) {
    const seat = ((caller ?? 0) + turn) % hands.length;
    at += HAND_MS;
    beats.push({ at, seat, place: null, worth: 0 });
    hands[seat]?.forEach((shown, slot) => {
      if (!shown) return;
      at += CARD_MS;
      beats.push({ at, seat, place: placeOf(seat, slot), worth: shown.worth });
    });
  }
  return beats;
}

export function revealMs(view: CambioView): number {
  return (revealBeats(view).at(-1)?.at ?? 0) + LINGER_MS;
}

export type Reveal = ReturnType<typeof useReveal>;

/** How far the final reveal has got. A round that was over when the page came is shown whole. */
export function useReveal(view: CambioView) {
  const beats = revealBeats(view);
  const [count, setCount] = useState(beats.length);
  const next = beats[count];
  const wait = next && next.at - (beats[count - 1]?.at ?? 0);

  useTimeout(wait ?? null, count, () => setCount(count + 1));

  const past = beats.slice(0, count);
  return {
    done: beats.length > 0 && !next,
    isUp: (place: string) => past.some((beat) => beat.place === place),
    /** The running total, or null before the hand's turn. */
    total(seat: number): number | null {
      const counted = past.filter((beat) => beat.seat === seat);
      return counted.length > 0 ? counted.reduce((sum, beat) => sum + beat.worth, 0) : null;
    },
  };
}
