import type { HandLayout } from "./handLayout";
import { slotName } from "./prompts";
import type { Reveal } from "./reveal";
import { type CambioRound, placeOf } from "./round";
import { Slot } from "./Slot";
import type { Traces } from "./traces";
import type { Controls } from "./useControls";

/** All that decides how a card looks, and what a tap on it does. */
export interface Play {
  round: CambioRound;
  controls: Controls;
  traces: Traces;
  reveal: Reveal;
  onTap(place: string): void;
}

interface Props {
  seat: number;
  name: string;
  play: Play;
  layout: HandLayout;
}

/** One player's cards as they stand now. */
export function Hand({ seat, name, play: { round, controls, traces, reveal, onTap }, layout }: Props) {
  const { view } = round;
  const yours = seat === round.seat;
  const lookingNear = yours && view.phase === "opening" && round.legal.length === 1;
  return layout.spots.map((spot, index) => {
    const place = placeOf(seat, index);
    const trace = traces[place] ?? round.known?.[place];
    const face = (reveal.isUp(place) ? view.hands?.[seat]?.[index]?.card : trace?.face) ?? null;
    return (
      <Slot
        key={place}
        {...spot}
        widest={layout.card}
        place={place}
        number={layout.owner && index + 1}
        shortcut={yours && index < 9 ? String(index + 1) : undefined}
        label={slotName(yours ? null : name, index, face, Boolean(layout.owner))}
        filled={Boolean(view.slots[seat]?.[index])}
        face={face}
        means={controls.meaningOf(place)}
        dimmed={lookingNear && !controls.meaningOf(place)}
        picked={controls.isPicked(place)}
        snapped={controls.isSnapped(place)}
        mark={trace?.mark ?? (place in (view.lifted ?? {}) ? "look" : null)}
        onTap={layout.crowded ? undefined : onTap}
      />
    );
  });
}
