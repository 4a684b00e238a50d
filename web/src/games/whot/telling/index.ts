import type { Telling } from "../../../table/log/telling";
import { lines } from "./lines";

export const telling: Telling = {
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
  yourTurn: (round) => round.legal.length > 0,
};
