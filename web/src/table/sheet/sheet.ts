import type { ComponentType } from "react";
import type { Settings } from "../../net/messages";

export type Rules = NonNullable<Settings["rules"]>;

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
  /** The first is the default. */
  presets: { name: string; rules: Rules }[];
  sections(rules: Rules): Section[];
  Card: ComponentType<{ card?: string }>;
}

/** The sheet under `given` rules, with each rule marked if it differs from the nearest preset. */
export function inForce({ presets, sections }: Sheet, given: Rules = {}) {
  const rules = { ...presets[0]?.rules, ...given };
  const { name, changed } = presets
    .map((preset) => ({
      name: preset.name,
      changed: Object.keys(preset.rules).filter((option) => preset.rules[option] !== rules[option]),
    }))
    .reduce((nearest, other) => (other.changed.length < nearest.changed.length ? other : nearest));

  const marked = sections(rules).map((section) => ({
    ...section,
    rules: section.rules
      .map((rule) => ({ ...rule, house: changed.includes(rule.option ?? "") }))
      .filter((rule) => rule.house || !rule.absence),
  }));
  return { preset: name, changes: changed.length, sections: marked.filter(({ rules }) => rules.length) };
}
