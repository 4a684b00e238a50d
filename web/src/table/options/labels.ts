import { firstText } from "../../locales";
import { changes, type GameOptions, type HouseRules, presetOf, type Value } from "./declared";
import { t } from "./text";

function described(game: GameOptions, kind: "presets" | "options", name: string) {
  const key = `${game.catalogue}:${kind}.${name}`;
  return { name: firstText([`${key}.name`], name), about: firstText([`${key}.about`], "") };
}

export const presetLabel = (game: GameOptions, preset: string) => described(game, "presets", preset);
export const optionLabel = (game: GameOptions, option: string) => described(game, "options", option);

/** A number needs no label. */
export function valueLabel(game: GameOptions, option: string, value: Value): string {
  return firstText([`${game.catalogue}:options.${option}.${value}`], String(value));
}

/** "Classic", or "Classic, 2 changes". */
export function rulesSummary(game: GameOptions, rules: HouseRules): string {
  const preset = presetLabel(game, presetOf(game, rules)).name;
  const count = changes(game, rules).length;
  return count ? t("options:summary", { preset, count }) : preset;
}
