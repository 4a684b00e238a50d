import type { ComponentType } from "react";
import { type GameOptions, type HouseRules, presetLabel } from "../options/rules";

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
  sections(rules: HouseRules): Section[];
  Card: ComponentType<{ card?: string }>;
}

/** The sheet under `given` rules, with each rule marked if it differs from the nearest preset. */
export function inForce(game: GameOptions, sheet: Sheet, given: HouseRules = {}) {
  const rules = { ...Object.values(game.presets)[0], ...given };
  const { preset, changed } = Object.entries(game.presets)
    .map(([preset, usual]) => ({
      preset,
      changed: Object.keys(usual).filter((option) => usual[option] !== rules[option]),
    }))
    .reduce((nearest, other) => (other.changed.length < nearest.changed.length ? other : nearest));
  const marked = sheet.sections(rules).map((section) => ({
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
