import type { ComponentType } from "react";
import cambio from "../games/cambio";
import cambioOptions from "../games/cambio/options";
import whot from "../games/whot";
import whotOptions from "../games/whot/options";
import { onDemand } from "../net/renewal";
import type { GuideProps } from "../table/guide/Lesson";
import type { GameOptions } from "../table/options/declared";
import type { GameScreen } from "../table/screen";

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
  whot: onDemand(() => import("../games/whot/guide")),
  cambio: onDemand(() => import("../games/cambio/guide")),
};
