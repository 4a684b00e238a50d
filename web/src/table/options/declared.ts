import type { Settings } from "../../net/messages";

/** A preset's name, and the options that override it. */
export type HouseRules = NonNullable<Settings["rules"]>;
export type Value = HouseRules[string];

/** What a game declares in `net/games.json`, and where its words are. */
export interface GameOptions {
  /** A catalogue with `presets.<preset>.{name,about}` and `options.<option>.{name,about,<value>}`. */
  catalogue: string;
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
