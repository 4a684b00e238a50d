import type { CambioView } from "../../../net/messages";
import type { Telling } from "../../../table/log/telling";
import { lines } from "./lines";

export const telling: Telling = {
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
  yourTurn: ({ view, legal }) =>
    legal.length > 0 && ["choosing", "giving"].includes((view as CambioView).phase),
};
