import cambio from "../games/cambio/replay";
import whot from "../games/whot/replay";
import type { ReplayGame } from "./game";

/** Each game's replay, by the server's name for the game. */
export const replayGames: Record<string, ReplayGame> = {
  whot,
  cambio,
};
