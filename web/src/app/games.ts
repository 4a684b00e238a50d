import type { Game, Games } from "../table/game";

/** The registry: each game's folder, in the order of the home screen. */
const REGISTERED = ["whot", "cambio"];

const declared = import.meta.glob<Game>("../games/*/index.ts", { eager: true, import: "default" });

export const games: Games = Object.fromEntries(
  REGISTERED.map((id) => [id, declared[`../games/${id}/index.ts`] as Game]),
);
