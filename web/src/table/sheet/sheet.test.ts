import { expect, test } from "vitest";
import { sheet as cambio } from "../../games/cambio/sheet";
import { sheet as whot } from "../../games/whot/sheet";
import games from "../../net/games.json";
import { inForce, type Rules, type Sheet } from "./sheet";

const shown = (sheet: Sheet, rules: Rules) =>
  inForce(sheet, rules).sections.flatMap((section) => section.rules);

test.each([
  ["whot", whot],
  ["cambio", cambio],
] as const)(
  "each value of each %s option has its own words, marked unless it is the preset's",
  (game, sheet) => {
    expect(sheet.presets.map((preset) => preset.rules)).toEqual(Object.values(games[game].presets));
    for (const { rules } of sheet.presets) {
      for (const [option, values] of Object.entries<Rules[string][]>(games[game].options)) {
        const wordings = values.map((value) => {
          const lines = shown(sheet, { ...rules, [option]: value });
          const marked = new Set(lines.flatMap((line) => (line.house ? line.option : [])));
          expect([...marked]).toEqual(value === rules[option] ? [] : [option]);
          return lines.map((line) => line.text).join("\n");
        });
        expect(new Set(wordings).size, option).toBe(values.length);
        expect(wordings.join()).not.toMatch(/\{\{|undefined|NaN|\w\.[a-z]|\b1 (cards|seconds)/);
      }
    }
  },
);

test("house rules are counted from the nearest preset", () => {
  const rules = { ...games.whot.presets.naija, five_answer: "cancel" };
  expect(inForce(whot, rules)).toMatchObject({ preset: "Naija", changes: 1 });
  expect(shown(whot, rules).find((rule) => rule.house)?.text).toBe(
    "The next player draws 3, or plays a 5 to cancel the pick.",
  );
});
