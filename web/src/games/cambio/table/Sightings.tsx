import { t } from "../../../locales";
import { cardName, slotName } from "./prompts";
import { type CambioRound, placeOf } from "./round";
import type { Traces } from "./traces";

interface Props {
  round: CambioRound;
  names: string[];
  traces: Traces;
  square: boolean;
}

/** Reads out the faces that are up for a moment, for a screen reader. */
export function Sightings({ round: { view, seat }, names, traces, square }: Props) {
  const lines = view.slots.flatMap((slots, owner) =>
    slots.flatMap((_, slot) => {
      const face = traces[placeOf(owner, slot)]?.face;
      return face ? [slotName(owner === seat ? null : (names[owner] ?? ""), slot, face, square)] : [];
    }),
  );
  if (view.held) lines.push(t("cambio:holding", { card: cardName(view.held) }));
  return (
    <div className="visually-hidden" aria-live="polite">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
