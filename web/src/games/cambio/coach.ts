import { firstText, t } from "../../locales";
import { type Coaching, reasonText } from "../../table/coach/coaching";
import type { Target } from "../../table/lesson/script";
import type { Audience } from "../../table/narration";
import { cardName } from "./table/prompts";

const CONTROLS: Record<string, Target> = {
  draw: { place: "deck" },
  take: { name: "cambio:pile" },
  discard: { name: "cambio:discard" },
  cambio: { name: "cambio:call" },
  skip: { name: "cambio:skip" },
  pass: { name: "cambio:pass" },
};

function read(move: string | null) {
  const [, verb = "pass", ...places] = move?.split(" ") ?? [];
  return { verb, places };
}

function slotWords(place: string, { seat, names }: Audience): string {
  const [owner = 0, slot = 0] = place.split(".").map(Number);
  const number = slot + 1;
  return owner === seat
    ? t("cambio:coach.yourSlot", { number })
    : t("cambio:slot", { name: names[owner], number });
}

const coaching: Coaching = {
  instruct(move, audience) {
    const { verb, places } = read(move);
    const [slot, other] = places.map((place) => slotWords(place, audience));
    const key = verb === "look" && other ? "lookAtTwo" : verb;
    return firstText([`cambio:coach.moves.${key}`], verb, { slot, other });
  },
  explain(advice, audience) {
    const slot = (place: string) => slotWords(place, audience);
    const seat = (number: string) => audience.names[Number(number)] ?? "";
    return reasonText("cambio", advice, { card: cardName, slot, other: slot, seat });
  },
  targets(move, round) {
    const { verb, places } = read(move);
    if (verb === "pass" && !round.can_pass) return [];
    const control = CONTROLS[verb];
    return control ? [control] : places.map((place) => ({ place }));
  },
};

export default coaching;
