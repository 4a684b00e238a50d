import { t } from "../../../locales";
import type { CambioView, GameEvent } from "../../../net/messages";
import { type Audience, type Line, mover, type Narration, subject } from "../../../table/narration";
import { cardName, stakeWords } from "./prompts";
import { stakeOf, totalOf } from "./stakes";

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
        return first ? { text: t("cambio:log.deal") } : [];
      case "turn-up":
        return { text: t("cambio:log.opens", { card: card ? cardName(card) : t("cambio:log.someCard") }) };
      case "discard":
      case "snap": {
        const verb = kind === "discard" && source?.includes(".") ? "replace" : kind;
        const words = card ? t("cambio:log.theCard", { card: cardName(card) }) : t("cambio:log.aCard");
        return { text: t(`cambio:log.${who}.${verb}`, { name, slot: slot(source), card: words }) };
      }
      case "look": {
        const slots = all(kind).map((look) => slot(look.source));
        return first ? { text: t(`cambio:log.${who}.look`, { name, slot: listed(slots) }) } : [];
      }
      case "miss": {
        const count = all("penalty").length;
        return [
          {
            text: t(`cambio:log.${subject(seat, audience).who}.${count ? "fined" : "wrong"}`, {
              name,
              count,
            }),
          },
          { text: t(`cambio:log.${who}.miss`, { name, slot: slot(source) }), aside: true },
        ];
      }
      case "penalty": {
        const slots = all(kind).map((penalty) => named(penalty.target));
        return first ? { text: t("cambio:log.penalty", { slot: listed(slots) }), aside: true } : [];
      }
      case "swap":
        // "Their card" could be either player's here.
        return { text: t(`cambio:log.${who}.swap`, { name, slot: named(source), target: named(target) }) };
      case "give":
        return { text: t(`cambio:log.${who}.give`, { name, slot: slot(source), target: slot(target) }) };
      case "cambio":
        return ranOut(event, events)
          ? { text: t(`cambio:log.${subject(seat, audience).who}.ranOut`, { name }) }
          : { text: t(`cambio:log.${who}.cambio`, { name }) };
      case "draw":
      case "take":
      case "skip":
        return { text: t(`cambio:log.${who}.${kind}`, { name }) };
      case "reshuffle":
      case "reveal":
        return { text: t(`cambio:log.${kind}`) };
      default:
        return [];
    }
  });
}

const listed = (slots: string[]) => slots.join(t("cambio:log.and"));

/** A slot, as it is called in a sentence about `actor`. With no actor, its owner is always named. */
function slotWords(place: string | null | undefined, audience: Audience, actor?: number | null): string {
  const [owner, slot = 0] = (place ?? "").split(".").map(Number);
  const { who, name } = subject(owner, audience);
  const whose = who === "you" ? "yours" : owner === actor ? "own" : "other";
  return t(`cambio:log.slots.${whose}`, { name, number: slot + 1 });
}

export const ending: Narration["ending"] = ({ view, outcome }, audience, story) => {
  const { caller, hands } = view as CambioView;
  if (caller == null || !outcome) return null;
  const totals = hands?.map(totalOf) ?? outcome.scores;
  const score = totals[caller];
  const won = outcome.winners.includes(caller);
  const lowest = totals.filter((total) => total === Math.min(...totals));
  // A tie needs a word only where a house rule broke it.
  const tie = lowest.length > outcome.winners.length && score === lowest[0];
  const empty = story.some(({ events }) => events.some((event) => ranOut(event, events)));
  const called = tie ? (won ? "wonTie" : "tied") : won ? "called" : "beaten";
  const emptied = tie ? (won ? "emptyWonTie" : "emptyTied") : "empty";
  const { who, name } = subject(caller, audience);
  const how = t(`cambio:ending.${who}.${empty ? emptied : called}`, { name, score });
  const stake = stakeOf(view as CambioView, outcome);
  return stake ? `${how} ${stakeWords(stake, audience)}` : how;
};

export const narration: Narration = {
  lines,
  sounds: {
    deal: "draw",
    draw: "draw",
    take: "draw",
    penalty: "draw",
    discard: "play",
    look: "lift",
    swap: "swap",
    give: "swap",
    snap: "snap",
    miss: "miss",
    reshuffle: "shuffle",
    cambio: "warn",
    reveal: "ask",
  },
  ending,
  yourTurn: ({ view, legal }) =>
    legal.length > 0 && ["choosing", "giving"].includes((view as CambioView).phase),
};
