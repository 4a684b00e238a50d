import { t } from "../../../locales";
import { cardName, faceOf } from "../cards";
import type { Choice } from "./choice";
import type { Stakes, Turn } from "./turn";

/** What can be done now. `name` is that of the player whom the table waits on. */
export function promptFor(turn: Turn, { specialLast, drawEnds }: Stakes, name: string): string {
  const { view, debt, demand, playable } = turn;
  if (turn.active === null) return t("whot:prompt.over");
  if (turn.active !== turn.seat) {
    if (view.announcing === turn.active)
      return t("whot:prompt.theirCall", { name, count: view.counts[turn.active] });
    return t(debt ? "whot:prompt.theirDebt" : "whot:prompt.theirTurn", { name, count: debt });
  }
  const { shape, number } = faceOf(view.top);
  if (turn.announce) return t(view.hand.length > 1 ? "whot:prompt.announceSemi" : "whot:prompt.announce");
  if (specialLast) return t("whot:prompt.specialLast");
  const onlyWhot = playable.size === 1 && playable.has("whot");
  if (debt) {
    if (!playable.size) return t(drawEnds ? "whot:prompt.pickEnds" : "whot:prompt.pick", { count: debt });
    const held = onlyWhot ? "whot" : playable.has("whot") ? "either" : "number";
    const answer = t(`whot:prompt.answers.${held}`, { number });
    return t(drawEnds ? "whot:prompt.answerOrEnd" : "whot:prompt.answer", { answer, count: debt });
  }
  if (drawEnds && turn.draw) return t(playable.size ? "whot:prompt.playOrEnd" : "whot:prompt.drawEnds");
  if (!playable.size) return t("whot:prompt.market");
  if (onlyWhot) return t("whot:prompt.onlyWhot");
  if (demand) return t("whot:prompt.demand", { shape: t(`whot:shapeWords.${demand}`) });
  if (shape === "whot") return t("whot:prompt.anything");
  return t("whot:prompt.match", { shape: t(`whot:shapeWords.${shape}`), number });
}

/** Words for a tap that the legal moves do not allow, without a trip to the server. */
export function whyNot(tapped: "card" | "market", turn: Turn, name: string): string {
  if (turn.active === null) return t("whot:prompt.over");
  if (turn.seat === null) return t("whot:why.watching");
  if (turn.active !== turn.seat) return t("whot:why.notYourTurn", { name });
  if (turn.announce) return t(turn.view.hand.length > 1 ? "whot:why.announceSemi" : "whot:why.announce");
  if (tapped === "market") return t("whot:why.mustPlay");
  if (turn.debt) return t("whot:why.debt");
  if (turn.demand) return t("whot:why.demand", { shape: t(`whot:shapeWords.${turn.demand}`) });
  const { shape, number } = faceOf(turn.view.top);
  if (shape === "whot") return t("whot:refusals.no-match");
  return t("whot:why.noMatch", { shape: t(`whot:shapeWords.${shape}`), number });
}

/** What to do next with the cards that have been chosen. */
export function promptForChoice({ cards, lacks }: Choice, { specialLast }: Stakes): string {
  if (lacks) return t("whot:choice.lacks", { card: cardName(lacks) });
  if (specialLast) return t("whot:prompt.specialLast");
  const top = cards.at(-1) ?? "";
  if (cards.length > 1) return t("whot:choice.onTop", { card: cardName(top) });
  return t("whot:choice.addOrPlay", { number: faceOf(top).number });
}

/** Why the chosen cards cannot be played as they are, or with another on top. */
export function whyNotYet({ cards: [first = "", second], lacks }: Choice): string {
  if (lacks) return t("whot:choice.lacks", { card: cardName(lacks) });
  if (second) return t("whot:choice.goesFirst", { card: cardName(first) });
  return t("whot:choice.addFirst", { number: faceOf(first).number });
}

export function whyNotJoin(card: string, { cards: [first = ""] }: Choice): string {
  return t(card === "whot" ? "whot:choice.whotAlone" : "whot:choice.otherNumber", {
    number: faceOf(first).number,
  });
}
