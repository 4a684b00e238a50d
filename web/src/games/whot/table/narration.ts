import { t } from "../../../locales";
import type { GameEvent, WhotView } from "../../../net/messages";
import { type Audience, type Line, mover, type Narration, subject } from "../../../table/narration";
import { cardName, faceOf } from "../cards";
import { blocks, skippedBy } from "./calls";

/** The ticker has room for no more cards of one play. */
const MOST_NAMED = 2;

export function lines(events: GameEvent[], audience: Audience): Line[] {
  // The card is there to be seen on the pile, so the call takes its place, unless the table played it.
  const market = has(events, "general-market") && mover(events[0]?.seat, audience).who !== "table";
  const played = events.filter(({ kind }) => kind === "play");
  const order = played.length > MOST_NAMED && played.every(({ card }) => card);
  return events.flatMap((event, n) => {
    if (order && event === played.at(-1))
      return { text: t("whot:log.order", { cards: cardsIn(played) }), aside: true };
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

const listed = (words: string[]) =>
  [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(t("frame:result.and"));

/** The cards of one play. A reshuffle hides all but the top one. */
function cardsPlayed(plays: GameEvent[]): string {
  const names = plays.flatMap(({ card }) => (card ? cardName(card) : []));
  const [count, top] = [plays.length, plays.at(-1)?.card];
  if (names.length === count && count <= MOST_NAMED) return listed(names);
  return top ? t("whot:log.endingIn", { count, card: cardName(top) }) : t("whot:log.cards", { count });
}

/** The listener is told apart from the others. */
function skipped(call: GameEvent, { seat, names }: Audience): string {
  const seats = skippedBy(call, names.length);
  const others = seats.filter((one) => one !== seat).map((one) => names[one] ?? "");
  return [
    others.length < seats.length && t("whot:log.you.skipped"),
    others.length && t("whot:log.they.skipped", { name: listed(others), count: others.length }),
  ]
    .filter(Boolean)
    .join(" ");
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
    case "play": {
      const plays = [event, ...after.filter((other) => other.kind === kind)];
      return has(before, kind) ? null : t(`whot:log.${chooser}.play`, { name, card: cardsPlayed(plays) });
    }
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
        : t("whot:log.general-market", { count: event.count ?? 1 });
    }
    case "hold-on":
    case "suspension":
      return has(after, "continue") ? null : skipped(event, audience);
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
    case "semi-last-card":
      return t(`whot:log.${chooser}.${kind}`, { name });
    case "continue":
    case "forget":
    case "check-up":
      return t(`whot:log.${who}.${kind}`, { name });
    case "cancel":
      return t(blocks(after) ? "whot:log.block" : "whot:log.cancel");
    case "reshuffle":
    case "tender":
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
    "semi-last-card": "warn",
    "check-up": "warn",
    tender: "halt",
    forget: "miss",
  },
  ending,
  yourTurn: (round) => round.legal.length > 0,
};
