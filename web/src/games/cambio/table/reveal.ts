import { useState } from "react";
import { useTempo } from "../../../table/pace/tempo";
import { useTimeout } from "../../../ui/timing";
import { type CambioRound, placeOf } from "./round";
import { stakeOf } from "./stakes";

const HAND_MS = 450;
const CARD_MS = 200;
/** The caller's total is left to be read before the stakes change it, and then so is the change. */
const STAKE_MS = 900;
const LINGER_MS = 1800;

/** The moment that a card is turned over, or with no place that a hand's count starts or the stakes are paid. */
export interface Beat {
  at: number;
  seat: number;
  place: string | null;
  worth: number;
}

/** Hand by hand, with the caller's last, for the suspense. It is empty until the round is over. */
export function revealBeats({ view, outcome }: CambioRound): Beat[] {
  const { hands, caller } = view;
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
  const stake = stakeOf(view, outcome);
  if (stake) beats.push({ at: at + STAKE_MS, seat: stake.seat, place: null, worth: 0 });
  return beats;
}

export function revealMs(round: CambioRound): number {
  const paying = stakeOf(round.view, round.outcome) ? STAKE_MS : 0;
  return (revealBeats(round).at(-1)?.at ?? 0) + paying + LINGER_MS;
}

export type Reveal = ReturnType<typeof useReveal>;

/** How far the final reveal has got. It is whole once `skipped`, or if the round was over when the page came. */
export function useReveal(round: CambioRound, skipped: boolean) {
  const tempo = useTempo();
  const beats = revealBeats(round);
  const [count, setCount] = useState(beats.length);
  if (skipped && count < beats.length) setCount(beats.length);
  const next = beats[count];
  const wait = next && (next.at - (beats[count - 1]?.at ?? 0)) * tempo;

  useTimeout(wait ?? null, count, () => setCount(count + 1));

  const past = beats.slice(0, count);
  const done = beats.length > 0 && !next;
  return {
    done,
    /** Null until every hand has been added up. */
    stake: done ? stakeOf(round.view, round.outcome) : null,
    isUp: (place: string) => past.some((beat) => beat.place === place),
    /** The running total, or null before the hand's turn. */
    total(seat: number): number | null {
      const counted = past.filter((beat) => beat.seat === seat);
      return counted.length > 0 ? counted.reduce((sum, beat) => sum + beat.worth, 0) : null;
    },
  };
}
