/** Choosing another set of rules loses nothing: each preset keeps its changes for as long as the tab is open. */

import { stored } from "../../browser/storage";
import { type GameOptions, type HouseRules, presetOf, presetRules } from "./rules";

type Shelf = Record<string, HouseRules | undefined>;

const shelf = stored("tab", "house-rules", (value): value is Shelf => typeof value === "object");

const placeOf = (game: GameOptions, preset: string) => `${game.id}Options.${preset}`;

export function putAside(game: GameOptions, rules: HouseRules): void {
  shelf.write({ ...shelf.read(), [placeOf(game, presetOf(game, rules))]: rules });
}

/** A preset as it was last put aside. */
export function asLeft(game: GameOptions, preset: string): HouseRules {
  const left = Object.entries(shelf.read()?.[placeOf(game, preset)] ?? {});
  const allowed = left.filter(([option, value]) => game.options[option]?.includes(value));
  return { ...presetRules(game, preset), ...Object.fromEntries(allowed) };
}
