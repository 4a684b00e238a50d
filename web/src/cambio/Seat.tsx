import type { MemberView } from "../net/messages";
import { Countdown } from "../table/Countdown";
import { Hand } from "./Hand";
import { actors, type CambioRound, placeOf } from "./round";
import { ROW, Slot } from "./Slot";
import { Total } from "./Total";
import type { Traces } from "./traces";
import type { Controls } from "./useControls";
import type { Reveal } from "./useReveal";
import { slotName } from "./words";

/** Clockwise from the bottom of the screen, where a watcher finds seat 0. */
const AREAS = ["near", "a", "b", "c", "d", "e"];

interface Props {
  seat: number;
  member: MemberView | undefined;
  round: CambioRound;
  /** When `round` arrived. */
  roundAt: number;
  controls: Controls;
  traces: Traces;
  reveal: Reveal;
  onTap(place: string): void;
}

/** One player's cards as they stand now. */
export function Seat({ seat, member, round, roundAt, controls, traces, reveal, onTap }: Props) {
  const { view, countdown } = round;
  const players = view.slots.length;
  const yours = seat === round.seat;
  const points = reveal.total(seat);
  const won = reveal.done && Boolean(round.outcome?.winners.includes(seat));
  const timer = countdown?.kind === "turn" && round.waiting.includes(seat) && (
    <Countdown endsAt={roundAt + countdown.left_ms} totalMs={countdown.total_ms} />
  );

  const slots = view.slots[seat]?.map((filled, index, all) => {
    const place = placeOf(seat, index);
    const trace = traces[place];
    const face = (reveal.isUp(place) ? view.hands?.[seat]?.[index]?.card : trace?.face) ?? null;
    return (
      <Slot
        key={place}
        index={index}
        among={all.length}
        place={place}
        shortcut={yours && index < 9 ? String(index + 1) : undefined}
        label={slotName(yours ? null : (member?.name ?? ""), index, face)}
        filled={filled}
        face={face}
        lifted={Boolean(trace?.face)}
        target={controls.isTarget(place)}
        picked={controls.isPicked(place)}
        snapped={controls.isSnapped(place)}
        mark={trace?.mark ?? (place in (view.lifted ?? {}) ? "look" : null)}
        onTap={onTap}
      />
    );
  });

  return (
    <Hand
      member={member}
      area={AREAS[(seat - (round.seat ?? 0) + players) % players] ?? "near"}
      yours={yours}
      active={won || actors(view).includes(seat)}
      called={view.caller === seat}
      deep={(slots?.length ?? 0) > ROW}
      badge={points === null ? timer : <Total points={points} won={won} />}
    >
      {slots}
    </Hand>
  );
}
