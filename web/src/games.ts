import { type ComponentType, lazy } from "react";
import cambio from "./cambio";
import type { GuideProps } from "./table/guide/Lesson";
import type { GameScreen } from "./table/screen";
import whot from "./whot";

/** Every game, by the server's name for it, in the order of the home screen. */
export const games: Record<string, GameScreen> = {
  whot,
  cambio,
};

/** Each game's lesson, fetched only when someone asks for it. */
export const guides: Record<string, ComponentType<GuideProps>> = {
  whot: lazy(() => import("./whot/guide")),
  cambio: lazy(() => import("./cambio/guide")),
};
