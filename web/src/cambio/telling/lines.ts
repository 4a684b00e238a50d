import type { GameEvent } from "../../net/messages";
import { type Audience, type Line, subject } from "../../table/log/telling";
import { cardName } from "../words";
import { t } from "./text";

/**
 * Only a card that lies on the pile is named. One that is drawn, looked at or missed is read out
 * by the table while it is up, and after that it is for the player to remember.
 */
export function lines(events: GameEvent[], audience: Audience): Line[] {
  return events.flatMap((event, n): Line | [] => {
    const { kind, seat } = event;
    const { who, name } = subject(seat, audience);
    const slot = (place?: string | null) => slotWords(place ?? "", seat, audience);
    const alike = events.filter((other) => other.kind === kind);
    const values = { name, slot: slot(event.source), target: slot(event.target) };

    switch (kind) {
      case "deal":
        return n === 0 ? { text: t("cambioLog:deal") } : [];
      case "turn-up": {
        const card = event.card ?? "";
        const without = t("cambioLog:opens", { card: t("cambioLog:someCard") });
        return { text: t("cambioLog:opens", { card: cardName(card) }), face: { card, without } };
      }
      case "discard": {
        const verb = event.source?.includes(".") ? "replace" : "discard";
        return naming(event, (card) => t(`cambioLog:${who}.${verb}`, { ...values, card }));
      }
      case "snap":
        return naming(event, (card) => t(`cambioLog:${who}.snap`, { ...values, card }));
      case "look":
      case "penalty": {
        if (event !== alike[0]) return [];
        const slots = alike.map((one) => slot(kind === "look" ? one.source : one.target));
        return { text: t(`cambioLog:${who}.${kind}`, { name, slot: slots.join(t("cambioLog:and")) }) };
      }
      case "draw":
      case "take":
      case "miss":
      case "give":
      case "swap":
      case "skip":
      case "cambio":
        return { text: t(`cambioLog:${who}.${kind}`, values) };
      case "reshuffle":
      case "reveal":
        return { text: t(`cambioLog:${kind}`) };
      default:
        return [];
    }
  });
}

function naming(event: GameEvent, sentence: (card: string) => string): Line {
  const card = event.card ?? "";
  return {
    text: sentence(t("cambioLog:theCard", { card: cardName(card) })),
    face: { card, without: sentence(t("cambioLog:aCard")) },
  };
}

/** A slot, as it is called in a sentence about `actor`. */
function slotWords(place: string, actor: number | null | undefined, audience: Audience): string {
  const [owner, slot = 0] = place.split(".").map(Number);
  const { who, name } = subject(owner, audience);
  const whose = who === "you" ? "yours" : owner === actor ? "own" : "other";
  return t(`cambioLog:slots.${whose}`, { name, number: slot + 1 });
}
