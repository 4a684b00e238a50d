import type { GameEvent } from "../../../net/messages";
import { type Audience, type Line, mover, subject } from "../../../table/log/telling";
import { cardName } from "../words";
import { t } from "./text";

/** A call is a move of its own. A `cambio` that follows another event is a hand that has run out of cards. */
export function ranOut(event: GameEvent, events: GameEvent[]): boolean {
  return event.kind === "cambio" && event !== events[0];
}

/**
 * Only a card that lies on the pile is named. One that is drawn, looked at or missed is read out
 * by the table while it is up, and after that it is for the player to remember.
 */
export function lines(events: GameEvent[], audience: Audience): Line[] {
  const all = (kind: string) => events.filter((event) => event.kind === kind);
  return events.flatMap((event): Line | Line[] => {
    const { kind, seat, card, source, target } = event;
    const { who, name } = mover(seat, audience);
    const slot = (place?: string | null) => slotWords(place, audience, seat);
    const named = (place?: string | null) => slotWords(place, audience);
    const first = event === all(kind)[0];

    switch (kind) {
      case "deal":
        return first ? { text: t("cambioLog:deal") } : [];
      case "turn-up":
        return { text: t("cambioLog:opens", { card: card ? cardName(card) : t("cambioLog:someCard") }) };
      case "discard":
      case "snap": {
        const verb = kind === "discard" && source?.includes(".") ? "replace" : kind;
        const words = card ? t("cambioLog:theCard", { card: cardName(card) }) : t("cambioLog:aCard");
        return { text: t(`cambioLog:${who}.${verb}`, { name, slot: slot(source), card: words }) };
      }
      case "look": {
        const slots = all(kind).map((look) => slot(look.source));
        return first ? { text: t(`cambioLog:${who}.look`, { name, slot: listed(slots) }) } : [];
      }
      case "miss": {
        const count = all("penalty").length;
        return [
          {
            text: t(`cambioLog:${subject(seat, audience).who}.${count ? "fined" : "wrong"}`, { name, count }),
          },
          { text: t(`cambioLog:${who}.miss`, { name, slot: slot(source) }), aside: true },
        ];
      }
      case "penalty": {
        const slots = all(kind).map((penalty) => named(penalty.target));
        return first ? { text: t("cambioLog:penalty", { slot: listed(slots) }), aside: true } : [];
      }
      case "swap":
        // "Their card" could be either player's here.
        return { text: t(`cambioLog:${who}.swap`, { name, slot: named(source), target: named(target) }) };
      case "give":
        return { text: t(`cambioLog:${who}.give`, { name, slot: slot(source), target: slot(target) }) };
      case "cambio":
        return ranOut(event, events)
          ? { text: t(`cambioLog:${subject(seat, audience).who}.ranOut`, { name }) }
          : { text: t(`cambioLog:${who}.cambio`, { name }) };
      case "draw":
      case "take":
      case "skip":
        return { text: t(`cambioLog:${who}.${kind}`, { name }) };
      case "reshuffle":
      case "reveal":
        return { text: t(`cambioLog:${kind}`) };
      default:
        return [];
    }
  });
}

const listed = (slots: string[]) => slots.join(t("cambioLog:and"));

/** A slot, as it is called in a sentence about `actor`. With no actor, its owner is always named. */
function slotWords(place: string | null | undefined, audience: Audience, actor?: number | null): string {
  const [owner, slot = 0] = (place ?? "").split(".").map(Number);
  const { who, name } = subject(owner, audience);
  const whose = who === "you" ? "yours" : owner === actor ? "own" : "other";
  return t(`cambioLog:slots.${whose}`, { name, number: slot + 1 });
}
