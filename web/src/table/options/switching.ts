/** Choosing another preset loses nothing: each keeps the changes made to it, for as long as the tab is open. */

import { stored } from "../../ui/storage";
import { type GameOptions, type HouseRules, presetOf, presetRules } from "./declared";

type Shelf = Record<string, HouseRules | undefined>;

const shelf = stored("tab", "house-rules", (value): value is Shelf => typeof value === "object");

/** Put `rules` aside, and give `preset` as it was last left. */
export function switchPreset(game: GameOptions, rules: HouseRules, preset: string): HouseRules {
  const kept: Shelf = { ...shelf.read(), [`${game.catalogue}.${presetOf(game, rules)}`]: rules };
  shelf.write(kept);
  const left = Object.entries(kept[`${game.catalogue}.${preset}`] ?? {});
  const allowed = left.filter(([option, value]) => game.options[option]?.includes(value));
  return { ...presetRules(game, preset), ...Object.fromEntries(allowed) };
}
