import { t } from "../../locales";
import { type Coaching, reasonText } from "../../table/coach/coaching";
import { cardName, faceOf } from "./cards";

function read(move: string | null) {
  const [, verb, card = "", named] = move?.split(" ") ?? [];
  return { verb, card, named };
}

const shapeName = (shape: string) => `whot:shapes.${faceOf(shape).shape}` as const;

const coaching: Coaching = {
  instruct(move) {
    const { verb, card, named } = read(move);
    if (named) return t("whot:coach.moves.whot", { shape: t(shapeName(named)) });
    if (card) return t("whot:coach.moves.play", { card: cardName(card) });
    return t(verb === "draw" ? "whot:coach.moves.draw" : "whot:coach.moves.lastCard");
  },
  explain: (advice, { names }) =>
    reasonText("whot", advice, {
      card: cardName,
      shape: (shape) => t(shapeName(shape)),
      seat: (seat) => names[Number(seat)] ?? "",
    }),
  targets(move) {
    const { verb, card, named } = read(move);
    if (card) return named ? [{ card }, { name: shapeName(named) }] : [{ card }];
    return [verb === "draw" ? { place: "deck" } : { name: "whot:lastCard" }];
  },
};

export default coaching;
