import { expect, test } from "vitest";
import { asLeft, putAside } from "./shelf";

const game = {
  id: "whot",
  options: { hand: [3, 5], whots: [0, 4, 5] },
  presets: { classic: { hand: 5, whots: 5 }, naija: { hand: 5, whots: 4 } },
};

test("each preset comes back with the changes that were made to it", () => {
  putAside(game, { hand: 3 });
  const naija = asLeft(game, "naija");
  expect(naija).toEqual({ preset: "naija", hand: 5, whots: 4 });
  putAside(game, { ...naija, whots: 0 });
  expect(asLeft(game, "classic")).toEqual({ preset: "classic", hand: 3, whots: 5 });
  expect(asLeft(game, "naija")).toEqual({ preset: "naija", hand: 5, whots: 0 });
});

test("a change that is no longer allowed is left behind", () => {
  putAside(game, { hand: 99, gone: 1 });
  expect(asLeft(game, "classic")).toEqual({ preset: "classic", hand: 5, whots: 5 });
});
