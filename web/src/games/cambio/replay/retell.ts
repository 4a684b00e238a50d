import { firstText, t } from "../../../locales";
import type { Frame, GameEvent } from "../../../net/messages";
import type { Retold } from "../../../table/game";
import { lines, ranOut } from "../table/narration";
import { cardName } from "../table/prompts";
import { trace } from "./trails";

/** A slot, as it is called in a sentence about `actor`. */
export function slotWords(place: string | null | undefined, names: string[], actor?: number | null): string {
  const [seat = -1, slot = 0] = (place ?? "").split(".").map(Number);
  return t(seat === actor ? "cambio:log.slots.own" : "cambio:log.slots.other", {
    name: names[seat],
    number: slot + 1,
  });
}

/** What a sentence about an event may mention. */
export function wordsFor({ kind, seat, card, source, target }: GameEvent, names: string[]) {
  // "Their card" must have one possible owner: the dealer acts in the first two, and a swap names two players.
  const actor = ["deal", "penalty", "swap"].includes(kind) ? null : seat;
  return {
    name: names[seat ?? -1],
    card: card ? cardName(card) : "",
    source: slotWords(source, names, actor),
    target: slotWords(target, names, actor),
  };
}

function sentences(events: GameEvent[], names: string[]): string[] {
  return events.flatMap((event) => {
    const words = wordsFor(event, names);
    if (ranOut(event, events)) return t("cambio:log.they.ranOut", { name: words.name });
    if (!["deal", "look", "swap"].includes(event.kind)) {
      const told = lines([event], { seat: null, names }).map(({ text }) => text);
      return firstText([`cambio:replay.moves.${event.kind}`], told.join(" "), words) || [];
    }
    const alike = events.filter(({ kind }) => kind === event.kind);
    if (event !== alike[0]) return [];
    if (event.kind === "deal") return t("cambio:log.deal");
    const cards = alike.map((one) => {
      const { source, card } = wordsFor(one, names);
      return t("cambio:replay.looked", { slot: source, card });
    });
    return event.kind === "look"
      ? t("cambio:replay.moves.look", { name: words.name, cards: cards.join(t("cambio:log.and")) })
      : t("cambio:replay.moves.swap", { name: words.name, one: cards[0], other: cards[1] });
  });
}

export function retell(frames: Frame[], names: string[]): Retold[] {
  return trace(frames).map(({ events }, step) => ({
    // A `swap` would fly both ways with one face, so each card crosses by itself.
    events: events.map((event) => (event.kind === "swap" ? { ...event, kind: "cross" } : event)),
    sentences: [...sentences(events, names), ...(step ? [] : [t("cambio:replay.tap")])],
  }));
}
