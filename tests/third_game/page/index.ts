/** High card, the smallest of games, and a model for a new one. Its place is `web/src/games/highcard/`. */

import "./theme.css";
import { declareGame } from "../../table/game";
import { Emblem } from "./NumberCard";
import type { cover, more, table } from "./words";

declare module "../../locales" {
  interface Catalogues {
    highcard: (typeof cover & typeof table & typeof more)["highcard"];
  }
}

export default declareGame({
  id: "highcard",
  name: "High card",
  // `make types` also writes these to `net/games.json`, where Whot and Cambio read theirs.
  options: { hand: [3, 5] },
  presets: { classic: { hand: 3 } },
  Emblem,
  words: {
    cover: import.meta.glob(["./words.ts", "../../locales/*/highcard.ts"], {
      import: "cover",
      query: "?cover",
    }),
    table: import.meta.glob(["./words.ts", "../../locales/*/highcard.ts"], {
      import: "table",
      query: "?table",
    }),
    more: import.meta.glob(["./words.ts", "../../locales/*/highcard.ts"], { import: "more", query: "?more" }),
  },
  table: () => import("./Table"),
  sheet: () => import("./sheet"),
});
