import type { ComponentType } from "react";
import { nearestPreset } from "../options/compare";
import { changes, type GameOptions, type HouseRules, presetLabel, spelledOut } from "../options/rules";

export interface Rule {
  text: string;
  /** The house rule that it follows from. */
  option?: string;
  /** It only says that something is absent, which matters where the preset has it. */
  absence?: boolean;
}

export interface Section {
  title: string;
  /** The illustration. Null is a card face down. */
  cards: (string | null)[];
  rules: Rule[];
}

/** A game's rules, in brief. */
export interface Sheet {
  sections(rules: HouseRules, untimed: boolean): Section[];
  Card: ComponentType<{ card?: string }>;
}

/**
 * The sheet under `given` rules, with each rule marked if it differs from their preset, as the lobby counts it.
 * Rules that name no preset are held against the nearest.
 */
export function inForce(game: GameOptions, sheet: Sheet, given: HouseRules = {}, untimed = false) {
  const rules = spelledOut(game, given);
  const preset = String(given.preset ?? nearestPreset(game, rules));
  const changed = changes(game, rules, preset);
  const marked = sheet.sections(rules, untimed).map((section) => ({
    ...section,
    rules: section.rules
      .map((rule) => ({ ...rule, house: changed.includes(rule.option ?? "") }))
      .filter((rule) => rule.house || !rule.absence),
  }));
  return {
    preset: presetLabel(game, preset).name,
    changes: changed.length,
    sections: marked.filter(({ rules }) => rules.length),
  };
}
