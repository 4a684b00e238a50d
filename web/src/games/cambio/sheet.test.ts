import { expect, test } from "vitest";
import { cambio } from "../../net/games.json";
import { inForce } from "../../table/sheet/sheet";
import sheet from "./sheet";

test.each([
  [{ black_king: "zero" }, "A black king is only 0."],
  [{ black_king: "minus-one" }, "A black king is −1."],
  [{ opening: "nearest" }, "Look at the nearest two"],
  [{ king_ability: "black" }, "a red one has no ability"],
  [{ ties: "caller-wins" }, "wins alone"],
  [{ call_stakes: true }, "adds 10"],
])("the sheet tells of %o, and marks it as the one house rule", (rules, words) => {
  const marked = inForce(cambio, sheet, rules).sections.flatMap(({ rules }) =>
    rules.filter(({ house }) => house),
  );
  expect(marked.map(({ text }) => text)).toEqual([expect.stringContaining(words)]);
});

test("a table with no racing has no seconds to snap in", () => {
  const told = (untimed: boolean) => JSON.stringify(inForce(cambio, sheet, {}, untimed));
  expect(told(false)).toContain("3 seconds");
  expect(told(true)).not.toContain("seconds");
  expect(told(true)).toContain("in their own time");
});
