/**
 * What follows `#rules` in a link: `/whot/naija/hand=3/decking=yes/name=Mama+Put/end`. People keep these links,
 * so what one means never changes. The last word shows that none of it has been cut off.
 */

import { inBrief, nearestPreset } from "../../table/options/compare";
import { type RuleSet, tidyName } from "../../table/options/kept";
import type { GameOptions, HouseRules, Value } from "../../table/options/rules";

/** In characters. Every option and the longest name come to less, even with the name escaped. */
const LONGEST = 1000;
/** No more than this is read at all. It leaves room for more layers of escapes. */
const LONGEST_ESCAPED = 8 * LONGEST;
/** What a chat app may add, unseen, to break a long line or to set its direction. */
const WRAPPING = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

export interface Fault {
  kind: "cut" | "long" | "game" | "preset" | "option" | "value" | "repeated";
  /** What was not understood, fit to be shown. */
  word?: string;
  option?: string;
}

export type Reading<Game> =
  { game: Game; set: RuleSet; fault?: undefined } | { game?: Game; set?: undefined; fault: Fault };

/** A chat app takes `_` for italics. */
const spelled = (word: Value) =>
  typeof word === "boolean" ? (word ? "yes" : "no") : String(word).replace(/_/g, "-");

export function writeLink(game: GameOptions, { name, rules }: RuleSet): string {
  const { preset = "", ...overrides } = inBrief(game, rules, nearestPreset(game, rules));
  const parts = Object.entries(overrides).map(([option, value]) => `${spelled(option)}=${spelled(value)}`);
  if (name) parts.push(`name=${escaped(name)}`);
  return ["", game.id, spelled(preset), ...parts, "end"].join("/");
}

/**
 * Apps add and remove layers of escapes, so the three characters that mean something here go as their full-width
 * forms, which `tidyName` turns back. Punctuation that would end a link in a chat is escaped too.
 */
function escaped(name: string): string {
  const code = (character: string) => character.charCodeAt(0);
  return encodeURIComponent(name.replace(/[/%+]/g, (one) => String.fromCharCode(code(one) + 0xfee0)))
    .replace(/[!'()*_~]/g, (one) => `%${code(one).toString(16).toUpperCase()}`)
    .replace(/%20/g, "+");
}

/** With every layer of escapes taken off. `decodeURIComponent` would throw at a damaged one. */
function unescaped(text: string): string {
  const once = text.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("") ?? "");
  return once === text ? text : unescaped(once);
}

/** Whatever is stuck on after the last word, such as a full stop or a tracking parameter, is passed over. */
export function readLink<Game extends GameOptions>(games: Game[], link: string): Reading<Game> {
  const text = unescaped(link.slice(0, LONGEST_ESCAPED)).replace(WRAPPING, "");
  const end = text.search(/\/end/i);
  if (end < 0) return { fault: { kind: link.length > LONGEST ? "long" : "cut" } };
  if (end > LONGEST) return { fault: { kind: "long" } };

  const [id = "", preset = "", ...parts] = text.slice(0, end).split("/").filter(Boolean);
  if (!preset) return { fault: { kind: "cut" } };
  const game = games.find((one) => spells(id, one.id));
  if (!game) return { fault: { kind: "game", word: tidyName(id) } };
  const known = Object.keys(game.presets).find((one) => spells(preset, one));
  if (!known) return { game, fault: { kind: "preset", word: tidyName(preset) } };

  const given: HouseRules = {};
  for (const part of parts) {
    const [key = "", ...rest] = part.split("=");
    const word = rest.join("=");
    const option = ["name", ...Object.keys(game.options)].find((one) => spells(key, one));
    if (!option) return { game, fault: { kind: "option", word: tidyName(key) } };
    if (option in given) return { game, fault: { kind: "repeated", option } };
    const value = option === "name" ? word : game.options[option]?.find((one) => spells(word, one));
    if (value === undefined) return { game, fault: { kind: "value", option, word: tidyName(word) } };
    given[option] = value;
  }
  const { name = "", ...overrides } = given;
  const rules = { preset: known, ...overrides };
  return {
    game,
    set: {
      name: tidyName(String(name).replace(/\+/g, " ")),
      rules: inBrief(game, rules, nearestPreset(game, rules)),
    },
  };
}

/** A link written by hand may use the rulebook's own spelling, in either case. */
function spells(word: string, wanted: Value): boolean {
  return [spelled(wanted), String(wanted)].includes(word.toLowerCase());
}
