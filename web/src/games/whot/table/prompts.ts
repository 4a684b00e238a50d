import { t } from "../../../locales";
import { faceOf } from "../cards";
import type { Stakes, Turn } from "./turn";

/** What can be done now. `name` is that of the player whom the table waits on. */
export function promptFor(turn: Turn, { specialLast, drawEnds }: Stakes, name: string): string {
  const { view, debt, demand, plays } = turn;
  if (turn.active === null) return t("whot:prompt.over");
  if (turn.active !== turn.seat) {
    if (view.announcing === turn.active) return t("whot:prompt.theirCall", { name });
    return t(debt ? "whot:prompt.theirDebt" : "whot:prompt.theirTurn", { name, count: debt });
  }
  const { shape, number } = faceOf(view.top);
  if (turn.announce) return t("whot:prompt.announce");
  if (specialLast) return t("whot:prompt.specialLast");
  if (drawEnds && turn.draw) {
    if (debt)
      return t(plays.size ? "whot:prompt.answerOrEnd" : "whot:prompt.pickEnds", { number, count: debt });
    return t(plays.size ? "whot:prompt.playOrEnd" : "whot:prompt.drawEnds");
  }
  if (debt) return t(plays.size ? "whot:prompt.answer" : "whot:prompt.pick", { number, count: debt });
  if (!plays.size) return t("whot:prompt.market");
  if (plays.size === 1 && plays.has("whot")) return t("whot:prompt.onlyWhot");
  if (demand) return t("whot:prompt.demand", { shape: t(`whot:shapeWords.${demand}`) });
  if (shape === "whot") return t("whot:prompt.anything");
  return t("whot:prompt.match", { shape: t(`whot:shapeWords.${shape}`), number });
}

/** Words for a tap that the legal moves do not allow, without a trip to the server. */
export function whyNot(tapped: "card" | "market", turn: Turn, name: string): string {
  if (turn.active === null) return t("whot:prompt.over");
  if (turn.seat === null) return t("whot:why.watching");
  if (turn.active !== turn.seat) return t("whot:why.notYourTurn", { name });
  if (turn.announce) return t("whot:why.announce");
  if (tapped === "market") return t("whot:why.mustPlay");
  if (turn.debt) return t("whot:why.debt");
  if (turn.demand) return t("whot:why.demand", { shape: t(`whot:shapeWords.${turn.demand}`) });
  const { shape, number } = faceOf(turn.view.top);
  if (shape === "whot") return t("whot:refusals.no-match");
  return t("whot:why.noMatch", { shape: t(`whot:shapeWords.${shape}`), number });
}
