import { expect, test } from "vitest";
import { games } from "../app/games";
import declared from "../net/games.json";
import type { Game } from "../table/game";
import { applies, type HouseRules } from "../table/options/rules";
import { inForce } from "../table/sheet/sheet";

const [whot, cambio] = [games.whot, games.cambio];
await Promise.all([whot.sheet.load(), cambio.sheet.load()]);

const shown = (game: Game, rules: HouseRules) =>
  inForce(game, game.sheet.value, rules).sections.flatMap((section) => section.rules);

test.each([
  ["whot", whot],
  ["cambio", cambio],
] as const)(
  "each value of each %s option has its own words, marked unless it is the preset's",
  (game, screen) => {
    expect(screen.presets).toEqual(declared[game].presets);
    for (const [preset, usual] of Object.entries(screen.presets)) {
      const rules = { ...usual, preset };
      for (const [option, values] of Object.entries<HouseRules[string][]>(games[game].options)) {
        const matters = applies(screen, rules, option);
        const wordings = values.map((value) => {
          const lines = shown(screen, { ...rules, [option]: value });
          const marked = new Set(lines.flatMap((line) => (line.house ? line.option : [])));
          expect([...marked]).toEqual(value === rules[option] || !matters ? [] : [option]);
          return lines.map((line) => line.text).join("\n");
        });
        expect(new Set(wordings).size, option).toBe(matters ? values.length : 1);
        expect(wordings.join()).not.toMatch(/\{\{|undefined|NaN|\w\.[a-z]|\b1 (cards|seconds)/);
      }
    }
  },
);

test.each([whot, cambio])(
  "each option of $name is in one group, after any option that it needs",
  async (game) => {
    const listed = Object.values((await game.groups.load()).default).flat();
    expect([...listed].sort()).toEqual(Object.keys(game.options).sort());
    for (const [option, needed] of Object.entries(game.needs ?? {})) {
      expect(listed.slice(0, listed.indexOf(option))).toContain(needed);
    }
  },
);

test("house rules are counted from the table's preset, as in the lobby, even where another is nearer", () => {
  const rules = { preset: "traditional", opening: "nearest", king_ability: "black" };
  expect(inForce(cambio, cambio.sheet.value, rules)).toMatchObject({ preset: "Traditional", changes: 2 });
});

test("rules that name no preset are counted from the nearest", () => {
  const rules = { ...games.whot.presets.naija, five_answer: "cancel" };
  expect(inForce(whot, whot.sheet.value, rules)).toMatchObject({ preset: "Naija", changes: 1 });
  expect(shown(whot, rules).find((rule) => rule.house)?.text).toBe(
    "The next player draws 3, or plays a 5 to cancel the pick.",
  );
});
