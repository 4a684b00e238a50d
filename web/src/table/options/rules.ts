import type { OnDemand } from "../../browser/onDemand";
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
  /** Each option that means nothing while another is false or 0. The home screen's count of changes needs this. */
  needs?: Record<string, string>;
  /** Without these, the form is one list. */
  groups?: OnDemand<{ default: Groups }>;
}

/** The options under each of the form's headings, whose words are the game's `groups.<name>` or else the form's. */
export type Groups = Record<string, string[]>;

export function presetOf(game: GameOptions, rules: HouseRules): string {
  return String(rules.preset ?? Object.keys(game.presets)[0]);
}

/** A preset with every option spelled out. */
export function presetRules(game: GameOptions, preset: string): HouseRules {
  return { preset, ...game.presets[preset] };
}

export function spelledOut(game: GameOptions, rules: HouseRules): HouseRules {
  return { ...presetRules(game, presetOf(game, rules)), ...rules };
}

/** Whether an option makes any difference under these rules. */
export function applies(game: GameOptions, rules: HouseRules, option: string): boolean {
  const needed = game.needs?.[option];
  return !needed || Boolean(spelledOut(game, rules)[needed]);
}

/** The options that apply, and differ from a preset: by default, the one that the rules name. */
export function changes(game: GameOptions, rules: HouseRules, preset = presetOf(game, rules)): string[] {
  const whole = spelledOut(game, rules);
  return Object.keys(game.options).filter(
    (option) => whole[option] !== game.presets[preset]?.[option] && applies(game, rules, option),
  );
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
