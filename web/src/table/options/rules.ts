import { stored } from "../../browser/storage";
import { firstText, t } from "../../locales";
import type { Settings } from "../../net/messages";

/** A preset's name, and the options that override it. */
export type HouseRules = NonNullable<Settings["rules"]>;
export type Value = HouseRules[string];

/** A game's house rules. Its words have `presets.<preset>.{name,about}` and `options.<option>.{name,about,<value>}`. */
export interface GameOptions {
  /** The server's name for the game, and the namespace of its words. */
  id: string;
  options: Record<string, Value[]>;
  /** The first is the default. */
  presets: Record<string, HouseRules>;
}

export function presetOf(game: GameOptions, rules: HouseRules): string {
  return String(rules.preset ?? Object.keys(game.presets)[0]);
}

/** A preset with every option spelled out. */
export function presetRules(game: GameOptions, preset: string): HouseRules {
  return { preset, ...game.presets[preset] };
}

/** The options that differ from the preset. */
export function changes(game: GameOptions, rules: HouseRules): string[] {
  const usual = presetRules(game, presetOf(game, rules));
  return Object.keys(game.options).filter((option) => option in rules && rules[option] !== usual[option]);
}

function described(game: GameOptions, kind: "presets" | "options", name: string) {
  const key = `${game.id}:${kind}.${name}`;
  return { name: firstText([`${key}.name`], name), about: firstText([`${key}.about`], "") };
}

export const presetLabel = (game: GameOptions, preset: string) => described(game, "presets", preset);
export const optionLabel = (game: GameOptions, option: string) => described(game, "options", option);

/** A number needs no label. */
export function valueLabel(game: GameOptions, option: string, value: Value): string {
  return firstText([`${game.id}:options.${option}.${value}`], String(value));
}

/** "Classic", or "Classic, 2 changes". */
export function rulesSummary(game: GameOptions, rules: HouseRules): string {
  const preset = presetLabel(game, presetOf(game, rules)).name;
  const count = changes(game, rules).length;
  return count ? t("options:summary", { preset, count }) : preset;
}

/** Choosing another preset loses nothing: each keeps the changes made to it, for as long as the tab is open. */

type Shelf = Record<string, HouseRules | undefined>;

const shelf = stored("tab", "house-rules", (value): value is Shelf => typeof value === "object");

/** Put `rules` aside, and give `preset` as it was last left. */
export function switchPreset(game: GameOptions, rules: HouseRules, preset: string): HouseRules {
  const kept: Shelf = { ...shelf.read(), [`${game.id}Options.${presetOf(game, rules)}`]: rules };
  shelf.write(kept);
  const left = Object.entries(kept[`${game.id}Options.${preset}`] ?? {});
  const allowed = left.filter(([option, value]) => game.options[option]?.includes(value));
  return { ...presetRules(game, preset), ...Object.fromEntries(allowed) };
}
