import { expect, test } from "vitest";
import { costOf, judge, percentOf, solves } from "./verdict";

const puzzleWith = (chance: number, played = 0.3, best = 0.55) => ({
  played: "played",
  advice: { move: "coach", why: "because" },
  chances: { played, coach: best, tried: chance },
});

test.each([
  [0.7, "equal", true],
  [0.55, "equal", true],
  [0.54, "close", true],
  [0.5, "close", true],
  [0.499, "better", false],
  [0.351, "better", false],
  [0.35, "level", false],
  [0.3, "level", false],
  [0.25, "level", false],
  [0.249, "worse", false],
  [0, "worse", false],
])("between 0.3 and 0.55, a try with a chance of %f is %s", (chance, expected, solved) => {
  const verdict = judge("tried", puzzleWith(chance), 0.05);
  expect([verdict, solves(verdict)]).toEqual([expected, solved]);
});

test("the coach's move and the played one are known by name", () => {
  expect(judge("coach", puzzleWith(0.4), 0.05)).toBe("best");
  expect(judge("played", puzzleWith(0.4), 0.05)).toBe("played");
  expect([solves("best"), solves("played")]).toEqual([true, false]);
});

test("a pass, or a move with no chance, is not ranked and solves nothing", () => {
  expect(judge(null, puzzleWith(0.4), 0.05)).toBe("unweighed");
  expect(judge("unknown", puzzleWith(0.4), 0.05)).toBe("unweighed");
  expect(solves("unweighed")).toBe(false);
});

test("the error is the review's", () => {
  expect(judge("tried", puzzleWith(0.47), 0.1)).toBe("close");
});

test("only a certainty is shown as 0 or 100", () => {
  expect([0, 1e-9, 0.004, 0.426, 0.996, 0.999999, 1].map(percentOf)).toEqual([0, 1, 1, 43, 99, 99, 100]);
});

test("a mark's cost agrees with the chances that its puzzle shows", () => {
  expect(costOf(puzzleWith(0, 0.546, 0.714))).toBe(71 - 55);
});
