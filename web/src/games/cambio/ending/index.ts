import type { CambioView } from "../../../net/messages";
import { subject } from "../../../table/log/telling";
import type { Ending } from "../../../table/result/ending";
import { ranOut } from "../telling/lines";
import { t } from "./text";

export const ending: Ending = ({ view, outcome }, audience, story) => {
  const { caller } = view as CambioView;
  if (caller == null || !outcome) return null;
  const score = outcome.scores[caller];
  const won = outcome.winners.includes(caller);
  const tied = !won && score === Math.min(...outcome.scores);
  const empty = story.some(({ events }) => events.some((event) => ranOut(event, events)));
  const how = empty ? (tied ? "emptyTied" : "empty") : tied ? "tied" : won ? "called" : "beaten";
  const { who, name } = subject(caller, audience);
  return t(`cambioEnding:${who}.${how}`, { name, score });
};
