import { expect, test } from "vitest";
import { whot } from "../../net/games.json";
import { inForce } from "../../table/sheet/sheet";
import sheet from "./sheet";

const rulesUnder = (rules: object) =>
  inForce({ id: "whot", ...whot }, sheet, rules).sections.flatMap((section) => section.rules);

test.each([
  ["decking", true, "same number"],
  ["whot_blocks", true, "blocks a pick"],
  ["pick_three", false, "a 5 is a plain card"],
  ["star_eight", true, "star 8"],
  ["semi_last_card", true, "Semi last card"],
])("%s: %s is told, as a house rule", (option, value, words) => {
  const told = (rules: object) => rulesUnder(rules).filter(({ text }) => text.includes(words));
  expect(told(whot.presets.naija)).toEqual([]);
  expect(told({ ...whot.presets.naija, [option]: value })).toMatchObject([{ house: true }]);
});

test("a pick that nothing answers can still be blocked", () => {
  const texts = rulesUnder({ whot_blocks: true }).map(({ text }) => text);
  expect(texts).toContain("The next player draws 3. Only a Whot answers it.");
});

test("a table with no racing has no seconds to call in", () => {
  const rules = { last_card_penalty: 2 };
  const told = (untimed: boolean) => JSON.stringify(inForce({ id: "whot", ...whot }, sheet, rules, untimed));
  expect(told(false)).toContain("three seconds");
  expect(told(true)).not.toContain("seconds");
  expect(told(true)).toContain("in your own time");
});
