import { t } from "../../../locales";
import type { GameEvent, WhotView } from "../../../net/messages";
import { type Audience, type Line, mover, type Narration, subject } from "../../../table/narration";
import { cardName, faceOf } from "../cards";

export function lines(events: GameEvent[], audience: Audience): Line[] {
  // The card is there to be seen on the pile, so the call takes its place, unless the table played it.
  const market = has(events, "general-market") && mover(events[0]?.seat, audience).who !== "table";
  return events.flatMap((event, n) => {
    const text = sentence(event, events.slice(0, n), events.slice(n + 1), audience);
    return text ? { text, aside: market && event.kind === "play" } : [];
  });
}

const has = (events: GameEvent[], wanted: string) => events.some(({ kind }) => kind === wanted);

/** By name, unless a reshuffle has hidden them since. */
function cardsIn(drawn: GameEvent[]): string {
  const names = drawn.flatMap(({ card }) => (card ? cardName(card) : []));
  return names.length === drawn.length ? names.join(", ") : t("whot:log.cards", { count: drawn.length });
}

function sentence(event: GameEvent, before: GameEvent[], after: GameEvent[], audience: Audience) {
  const { kind, seat, card } = event;
  const { who, name } = subject(seat, audience);
  const next = subject(Number(event.target), audience);
  const chooser = mover(seat, audience).who;

  switch (kind) {
    case "deal":
      return before.length ? null : t("whot:log.deal");
    case "turn-up":
      return has(after, kind)
        ? null
        : t("whot:log.opens", { card: card ? cardName(card) : t("whot:log.someCard") });
    case "play":
      return t(`whot:log.${chooser}.play`, { name, card: card ? cardName(card) : t("whot:log.aCard") });
    case "draw":
    case "pick": {
      // One sentence for all of a player's cards, and a general market speaks for those that it causes.
      const alike = (other: GameEvent) => other.kind === kind && other.seat === seat;
      if (before.some(alike) || has(before, "general-market")) return null;
      const drawn = [event, ...after.filter(alike)];
      const values = { name, cards: cardsIn(drawn), count: drawn.length };
      if (has(before, "play")) return t(`whot:log.${who}.special`, values);
      return t(`whot:log.${chooser}.${kind}`, values);
    }
    case "general-market": {
      const yours = after.filter((other) => other.kind === "pick" && other.seat === audience.seat);
      return yours.length
        ? t("whot:log.yourMarket", { cards: cardsIn(yours) })
        : t("whot:log.general-market");
    }
    case "hold-on":
    case "suspension":
      return has(after, "continue") ? null : t(`whot:log.${next.who}.skipped`, next);
    case "pick-two":
    case "pick-three":
      return t(`whot:log.${next.who}.owes`, { name: next.name, count: event.count ?? 0 });
    case "demand": {
      const { shape } = faceOf(event.shape ?? "");
      return shape === "whot"
        ? null
        : t(`whot:log.${chooser}.demand`, { name, shape: t(`whot:shapeWords.${shape}`) });
    }
    case "last-card":
      return t(`whot:log.${chooser}.last-card`, { name });
    case "continue":
    case "forget":
    case "check-up":
      return t(`whot:log.${who}.${kind}`, { name });
    case "reshuffle":
    case "tender":
    case "cancel":
      return t(`whot:log.${kind}`);
    default:
      return null;
  }
}

/** Someone who has gone out needs no explaining. */
export const ending: Narration["ending"] = ({ view }) =>
  (view as WhotView).counts.includes(0) ? null : t("whot:ending.counted");

export const narration: Narration = {
  lines,
  sounds: {
    deal: "draw",
    draw: "draw",
    pick: "draw",
    play: "play",
    reshuffle: "shuffle",
    "hold-on": "halt",
    suspension: "halt",
    cancel: "halt",
    "pick-two": "penalty",
    "pick-three": "penalty",
    "general-market": "penalty",
    demand: "ask",
    "last-card": "warn",
    "check-up": "warn",
    tender: "halt",
    forget: "miss",
  },
  ending,
  yourTurn: (round) => round.legal.length > 0,
};
