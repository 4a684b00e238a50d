import { expect, test } from "vitest";
import { sameChoice } from "./useHint";

const opening = { step: 1, legal: ["0 look 0.0 0.1", "0 look 0.0 0.2"], waiting: [0, 1, 2] };

test("a hint outlasts the others' opening looks", () => {
  expect(sameChoice(opening, opening)).toBe(true);
  expect(sameChoice(opening, { ...opening, step: 2, waiting: [0, 2] })).toBe(true);
  expect(sameChoice(opening, { ...opening, step: 3, waiting: [0] })).toBe(true);
});

test("a hint goes when your moves change", () => {
  expect(sameChoice(opening, { step: 2, legal: [], waiting: [1, 2] })).toBe(false);
  expect(sameChoice(opening, { step: 4, legal: ["0 draw", "0 take"], waiting: [0] })).toBe(false);
});

test("a later turn with the same moves is a new choice", () => {
  const turn = { step: 5, legal: ["0 draw"], waiting: [0] };
  expect(sameChoice(turn, { ...turn, step: 7 })).toBe(false);
});
