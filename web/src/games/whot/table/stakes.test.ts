import { expect, it } from "vitest";
import type { RoundView, WhotView } from "../../../net/messages";
import { promptFor } from "./prompts";
import { readStakes, readTurn } from "./turn";

const CLASSIC = { finish_on_special: true, suspension: false, empty_market: "reshuffle" };
const NAIJA = { finish_on_special: false, suspension: true, empty_market: "count" };

function prompt(rules: typeof CLASSIC, seen: Partial<WhotView>, ...moves: string[]): string {
  const view = {
    hand: ["circle-3", "star-4"],
    counts: [2, 5],
    top: "circle-2",
    pile: 9,
    deck: 9,
    turn: 0,
    ...seen,
  };
  const turn = readTurn({ seat: 0, view, legal: moves.map((move) => `0 ${move}`) } as RoundView);
  return promptFor(turn, readStakes(turn, rules), "Ada");
}

it.each(["circle-1", "circle-8", "circle-14", "whot"])("warns that %s cannot win under naija", (card) => {
  expect(prompt(NAIJA, { hand: [card] }, `play ${card}`)).toMatch("cannot win");
  expect(prompt(CLASSIC, { hand: [card] }, `play ${card}`)).toMatch("Your turn");
});

it("gives no warning of a plain last card, or of a special that cannot be played", () => {
  expect(prompt(NAIJA, { hand: ["circle-3"] }, "play circle-3")).toMatch("Your turn");
  expect(prompt(NAIJA, { hand: ["star-1"] }, "draw")).toMatch("go to market");
});

it("warns that a draw from an empty market ends the round, unless the pile can be reshuffled", () => {
  expect(prompt(NAIJA, { deck: 0 }, "draw")).toMatch("your draw ends the round");
  expect(prompt(NAIJA, { deck: 0 }, "play circle-3", "draw")).toMatch("draw and end the round");
  expect(prompt(CLASSIC, { deck: 0 }, "draw")).toMatch("go to market");
  expect(prompt(CLASSIC, { deck: 0, pile: 1 }, "draw")).toMatch("your draw ends the round");
});

it("warns of a pick that is larger than the market", () => {
  expect(prompt(NAIJA, { deck: 3, debt: 4 }, "draw")).toMatch("picking 4 ends the round");
  expect(prompt(NAIJA, { deck: 3, debt: 4 }, "play star-2", "draw")).toMatch("Answer with a 2: a pick ends");
  expect(prompt(NAIJA, { deck: 4, debt: 4 }, "draw")).toMatch("pick 4");
});
