import type { GameEvent } from "../../net/messages";
import { type Audience, type Line, subject } from "../../table/log/telling";
import { cardName, faceOf } from "../cards";
import { t } from "./text";

export function lines(events: GameEvent[], audience: Audience): Line[] {
  return events.flatMap((event, n) => {
    const text = sentence(event, events.slice(0, n), events.slice(n + 1), audience);
    return text ? { text } : [];
  });
}

function sentence(event: GameEvent, before: GameEvent[], after: GameEvent[], audience: Audience) {
  const { kind, seat, card } = event;
  const { who, name } = subject(seat, audience);
  const next = subject(Number(event.target), audience);
  const has = (events: GameEvent[], wanted: string) => events.some((other) => other.kind === wanted);

  switch (kind) {
    case "deal":
      return before.length ? null : t("whotLog:deal");
    case "turn-up":
      return has(after, kind) ? null : t("whotLog:opens", { card: cardName(card ?? "") });
    case "play":
      return t(`whotLog:${who}.play`, { name, card: cardName(card ?? "") });
    case "draw":
    case "pick": {
      // One sentence for all of a player's cards, and a general market speaks for the opponents'.
      const alike = (other: GameEvent) => other.kind === kind && other.seat === seat;
      if (before.some(alike)) return null;
      const drawn = [event, ...after.filter(alike)];
      if (who === "they" && drawn.length === 1 && has(before, "general-market")) return null;
      const cards = drawn.flatMap((one) => (one.card ? cardName(one.card) : [])).join(", ");
      return t(`whotLog:${who}.${kind}`, { name, cards, count: drawn.length });
    }
    case "hold-on":
    case "suspension":
      return has(after, "continue") ? null : t(`whotLog:${next.who}.skipped`, next);
    case "pick-two":
    case "pick-three":
      return t(`whotLog:${next.who}.owes`, { name: next.name, count: event.count ?? 0 });
    case "demand": {
      const { shape } = faceOf(event.shape ?? "");
      return shape === "whot"
        ? null
        : t(`whotLog:${who}.demand`, { name, shape: t(`whot:shapeWords.${shape}`) });
    }
    case "continue":
    case "last-card":
    case "forget":
    case "check-up":
      return t(`whotLog:${who}.${kind}`, { name });
    case "reshuffle":
    case "tender":
    case "general-market":
    case "cancel":
      return t(`whotLog:${kind}`);
    default:
      return null;
  }
}
