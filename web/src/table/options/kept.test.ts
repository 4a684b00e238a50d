import { beforeEach, expect, test, vi } from "vitest";
import cambio from "../../games/cambio";
import whot from "../../games/whot";
import { forget, keep, keptSets, MOST_SETS, tidyName } from "./kept";

const KEY = "cardnight.kept-rules.v1";
const storage = new Map<string, string>();
vi.stubGlobal("localStorage", { getItem: storage.get.bind(storage), setItem: storage.set.bind(storage) });
beforeEach(() => storage.clear());

const names = () => keptSets(whot).map(({ name }) => name);

test("a set is stored as its preset and overrides, under its own game", () => {
  keep(whot, { name: "Ours", rules: { ...whot.presets.naija, preset: "naija", hand: 3 } });
  keep(cambio, { name: "Ours", rules: {} });
  expect(JSON.parse(storage.get(KEY))).toEqual([
    { game: "whot", name: "Ours", rules: { preset: "naija", hand: 3 } },
    { game: "cambio", name: "Ours", rules: { preset: "classic" } },
  ]);
  forget(cambio, "Ours");
  forget(whot, "Theirs");
  expect([names(), keptSets(cambio)]).toEqual([["Ours"], []]);
});

test("at the limit nothing is pushed out, and a set can still be replaced in its place", () => {
  const all = Array.from({ length: MOST_SETS }, (_, n) => `Set ${n}`);
  for (const name of all) keep(whot, { name, rules: {} });
  expect(keep(whot, { name: "One more", rules: {} })).toBe(false);
  expect(names()).toEqual(all);
  expect(keep(whot, { name: "SET 0", rules: { hand: 3 } })).toBe(true);
  expect(names()).toEqual(["SET 0", ...all.slice(1)]);
  expect(keptSets(whot)[0].rules.hand).toBe(3);
});

test("what this release cannot play is not offered, and is not lost", () => {
  const later = { game: "whot", name: "Later", rules: { preset: "classic", jokers: 2 } };
  const others = [
    later,
    null,
    7,
    { game: "whot", name: "Bare" },
    { game: "whot", rules: { preset: "naija" } },
  ];
  storage.set(KEY, JSON.stringify(others));
  keep(whot, { name: "Ours", rules: {} });
  expect(names()).toEqual(["Ours"]);
  expect(JSON.parse(storage.get(KEY)).slice(0, -1)).toEqual(others);
});

test.each([
  ["  Mama \n\t Put ", "Mama Put"],
  ["<b>Ours</b> & {{name}}", "<b>Ours</b> & {{name}}"],
  ["\u202eevil\u2069\u0000", "evil"],
  ["\u200b\u3164\u2800 \u200d\ufe0f", ""],
  ["Ọ̀la قواعد می\u200cخواهم", "Ọ̀la قواعد می\u200cخواهم"],
  ["👨‍👩‍👧 ❤️", "👨‍👩‍👧 ❤️"],
  [`x${"\u0336".repeat(50)}`, `x${"\u0336".repeat(3)}`],
  ["🃏".repeat(99), "🃏".repeat(30)],
  ["half \ud83c", "half"],
])("the name %j is kept as %j", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});
