import cambio from "./cambio";
import type { GameScreen } from "./table/screen";
import whot from "./whot";

/** Every game, by the server's name for it, in the order of the home screen. */
export const games: Record<string, GameScreen> = {
  whot,
  cambio,
};
