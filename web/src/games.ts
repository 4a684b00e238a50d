import type { ComponentType } from "react";
import cambio from "./cambio";
import cambioOptions from "./cambio/options";
import { onDemand } from "./net/renewal";
import type { GuideProps } from "./table/guide/Lesson";
import type { GameOptions } from "./table/options/declared";
import type { GameScreen } from "./table/screen";
import whot from "./whot";
import whotOptions from "./whot/options";

/** Every game, by the server's name for it, in the order of the home screen. */
export const games: Record<string, GameScreen> = {
  whot,
  cambio,
};

/** Each game's presets and house rules. */
export const gameOptions: Record<string, GameOptions> = {
  whot: whotOptions,
  cambio: cambioOptions,
};

/** Each game's lesson, fetched only when someone asks for it. */
export const guides: Record<string, ComponentType<GuideProps>> = {
  whot: onDemand(() => import("./whot/guide")),
  cambio: onDemand(() => import("./cambio/guide")),
};
