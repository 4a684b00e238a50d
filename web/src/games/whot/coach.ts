import { t } from "../../locales";
import type { WhotView } from "../../net/messages";
import { type Coaching, reasonText } from "../../table/coach/coaching";
import { cardName, faceOf } from "./cards";
import { cardsOf } from "./table/choice";

function read(move: string | null) {
  const [, verb, first, named] = move?.split(" ") ?? [];
  return { verb, cards: cardsOf(move ?? ""), named: first === "whot" ? named : undefined };
}

const shapeName = (shape: string) => `whot:shapes.${faceOf(shape).shape}` as const;

/** The reasons in which `card` is the one that ends on top. In the rest it stands for the whole play. */
const OF_THE_TOP = ["deck", "block", "sure-block", "long-shape"];

const coaching: Coaching = {
  instruct(move) {
    const { verb, cards, named } = read(move);
    if (named) return t("whot:coach.moves.whot", { shape: t(shapeName(named)) });
    const names = cards.map(cardName);
    const card = names.pop();
    if (names.length) return t("whot:coach.moves.several", { cards: names.join(", "), card });
    if (card) return t("whot:coach.moves.play", { card });
    return t(verb === "draw" ? "whot:coach.moves.draw" : "whot:coach.moves.lastCard");
  },
  explain: (advice, { names }) =>
    reasonText("whot", advice, {
      card: (card) =>
        read(advice.move).cards.length > 1 && !OF_THE_TOP.includes(advice.why)
          ? t("whot:coach.thisPlay")
          : cardName(card),
      other: cardName,
      shape: (shape) => t(shapeName(shape)),
      seat: (seat) => names[Number(seat)] ?? "",
    }),
  targets(move, round) {
    const { verb, cards, named } = read(move);
    if (named) return [{ card: "whot" }, { name: shapeName(named) }];
    // The last two are there only while cards are being chosen: Play if they are these, or else the way back.
    if (move && cards.length)
      return [...cards.map((card) => ({ card })), { place: move }, { name: "whot:choice.cancel" }];
    if (verb === "draw") return [{ place: "deck" }];
    return [{ name: (round.view as WhotView).hand.length > 1 ? "whot:semiLastCard" : "whot:lastCard" }];
  },
};

export default coaching;
