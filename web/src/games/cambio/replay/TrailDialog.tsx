import { firstText, t } from "../../../locales";
import { MoveList } from "../../../replay/MoveList";
import { Dialog } from "../../../ui/Dialog";
import { cardName } from "../table/prompts";
import { wordsFor } from "./retell";
import type { Trail } from "./trails";

interface Props {
  trail: Trail;
  step: number;
  names: string[];
  goTo(step: number): void;
  onClose(): void;
}

/** Everywhere that one card went, and who saw it. Each line leads to its move. */
export function TrailDialog({ trail, step, names, goTo, onClose }: Props) {
  const steps = [...new Set(trail.stops.map((stop) => stop.step))];
  const moves = steps.map((step) => ({
    step,
    text: trail.stops
      .filter((stop) => stop.step === step)
      .map(({ event }) => firstText([`cambio:replay.stops.${event.kind}`], "", wordsFor(event, names)))
      .join(" "),
  }));
  return (
    <Dialog title={t("cambio:replay.trail", { card: cardName(trail.card) })} long onClose={onClose}>
      <MoveList
        moves={moves}
        step={Math.max(...steps.filter((at) => at <= step))}
        onChoose={(chosen) => {
          goTo(chosen);
          onClose();
        }}
      />
    </Dialog>
  );
}
