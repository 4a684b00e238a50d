import { expect, test } from "vitest";
import { switchPreset } from "./rules";

const game = {
  id: "whot",
  options: { hand: [3, 5], whots: [0, 4, 5] },
  presets: { classic: { hand: 5, whots: 5 }, naija: { hand: 5, whots: 4 } },
};

test("each preset comes back with the changes that were made to it", () => {
  const naija = switchPreset(game, { hand: 3 }, "naija");
  expect(naija).toEqual({ preset: "naija", hand: 5, whots: 4 });
  const classic = switchPreset(game, { ...naija, whots: 0 }, "classic");
  expect(classic).toEqual({ preset: "classic", hand: 3, whots: 5 });
  expect(switchPreset(game, classic, "naija")).toEqual({ preset: "naija", hand: 5, whots: 0 });
});

test("a change that is no longer allowed is left behind", () => {
  const naija = switchPreset(game, { hand: 99, gone: 1 }, "naija");
  expect(switchPreset(game, naija, "classic")).toEqual({ preset: "classic", hand: 5, whots: 5 });
});
