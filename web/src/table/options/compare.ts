import { changes, type GameOptions, type HouseRules, presetOf, spelledOut } from "./rules";

/** The preset from which these rules differ least. Of equals, it is the one that they name. */
export function nearestPreset(game: GameOptions, rules: HouseRules): string {
  const distance = (preset: string) => changes(game, rules, preset).length;
  return Object.keys(game.presets).reduce(
    (nearest, other) => (distance(other) < distance(nearest) ? other : nearest),
    presetOf(game, rules),
  );
}

/** Rules that play the same, as a preset and only what overrides it. */
export function inBrief(game: GameOptions, rules: HouseRules, preset = presetOf(game, rules)): HouseRules {
  const changed = changes(game, rules, preset);
  const overrides = Object.entries(spelledOut(game, rules)).filter(([option]) => changed.includes(option));
  return { preset, ...Object.fromEntries(overrides) };
}

/** Whether two sets of rules play alike, whichever presets they start from. */
export function playAlike(game: GameOptions, one: HouseRules, other: HouseRules): boolean {
  const preset = presetOf(game, one);
  return JSON.stringify(inBrief(game, one, preset)) === JSON.stringify(inBrief(game, other, preset));
}
