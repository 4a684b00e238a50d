import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import cambio from "./cambio/coach";
import { more as cambioWords } from "./cambio/words";
import whot from "./whot/coach";
import { more as whotWords } from "./whot/words";

const AUDIENCE = { seat: 0, names: ["Ada", "Obi"] };

const factsIn = (line: string) => [...new Set(line.match(/(?<={)\w+(?=})/g))].sort();

/** Each key's sentence, as the bot's own file has it. `catalogues.test.ts` holds Pidgin to English. */
function reasonsOf(game: string): [string, string][] {
  const file = new URL(`../../../src/cardnight/bots/${game}/reasons.py`, import.meta.url);
  const entries = readFileSync(file, "utf8").matchAll(/^ {4}"([\w-]+)":(.*?),$/gms);
  return [...entries].map(([, key, sentence]) => [key, sentence]);
}

describe.each([
  ["whot", whotWords.whot.coach],
  ["cambio", cambioWords.cambio.coach],
])("%s", (game, { reasons }) => {
  test("every reason that the bot can give has its line, with the same facts", () => {
    const lines = Object.entries(reasons).map(([key, line]) => [key.replace(/_(one|other)$/, ""), line]);
    const facts = (entries) => Object.fromEntries(entries.map(([key, line]) => [key, factsIn(line)]));
    expect(facts(lines)).toEqual(facts(reasonsOf(game)));
  });
});

test("cards and slots are named as the player knows them", () => {
  const advice = { move: "0 snap 1.2", why: "snap-other", facts: { card: "7S", slot: "1.2" } };
  expect(cambio.explain(advice, AUDIENCE)).toContain("Obi’s card 3, the 7 of spades");
  expect(cambio.instruct("0 swap 0.0 1.3", AUDIENCE)).toBe("Swap your card 1 with Obi’s card 4");
  expect(cambio.instruct(null, AUDIENCE)).toBe("Do not snap");
  expect(whot.instruct("0 play whot star", AUDIENCE)).toBe("Play Whot and ask for Star");
  expect(whot.targets("0 play whot star")).toEqual([{ card: "whot" }, { name: "whot:shapes.star" }]);
});

test("a hint not to snap points at Pass only where there is a Pass to press", () => {
  expect(cambio.targets(null, { can_pass: true })).toEqual([{ name: "cambio:pass" }]);
  expect(cambio.targets(null, {})).toEqual([]);
});

test("a reason from a newer server is left unsaid", () => {
  expect(whot.explain({ move: "0 draw", why: "a-hunch" }, AUDIENCE)).toBe("");
});

test("a hint for several cards names them in order, and credits the whole play with what it does", () => {
  const move = "0 play circle-2 cross-2 star-2";
  const says = (why: string, facts: object) =>
    whot.explain({ move, why, facts: { card: "star-2", ...facts } }, AUDIENCE);
  expect(whot.instruct(move, AUDIENCE)).toBe("Play Circle 2, Cross 2, then Star 2");
  expect(says("sure-pick", { seat: 1, count: 6 })).toBe("This play makes Obi draw 6.");
  expect(says("deck", { count: 3 })).toBe("That sheds 3 cards at once, with Star 2 on top.");
});

test("a hint to call points at the button by the name that it has", () => {
  const target = (...hand: string[]) => whot.targets("0 last-card", { view: { hand } });
  expect(target("whot")).toEqual([{ name: "whot:lastCard" }]);
  expect(target("whot", "star-4")).toEqual([{ name: "whot:semiLastCard" }]);
});
