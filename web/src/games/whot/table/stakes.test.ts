import { expect, it } from "vitest";
import { whot } from "../../../net/games.json";
import type { RoundView, WhotView } from "../../../net/messages";
import { promptFor } from "./prompts";
import { readStakes, readTurn } from "./turn";

const { classic: CLASSIC, naija: NAIJA, party: PARTY } = whot.presets;

function turnOf(seen: Partial<WhotView>, ...moves: string[]) {
  const view = {
    hand: ["circle-3", "star-4"],
    counts: [2, 5],
    top: "circle-2",
    pile: 9,
    deck: 9,
    turn: 0,
    ...seen,
  };
  return readTurn({ seat: 0, view, legal: moves.map((move) => `0 ${move}`) } as RoundView);
}

function prompt(rules: typeof CLASSIC, seen: Partial<WhotView>, ...moves: string[]): string {
  const turn = turnOf(seen, ...moves);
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

it("gives no warning of a 5 where it is a plain card", () => {
  expect(prompt({ ...NAIJA, pick_three: false }, { hand: ["circle-5"] }, "play circle-5")).toMatch(
    "Your turn",
  );
});

it("warns of a pair of specials only once both are chosen", () => {
  const turn = turnOf({ hand: ["circle-1", "star-1"] }, "play circle-1", "play circle-1 star-1");
  const warns = (chosen: number) => readStakes(turn, { ...NAIJA, decking: true }, chosen).specialLast;
  expect([0, 1, 2].map(warns)).toEqual([false, false, true]);
});

it("names the answers to a pick that are held", () => {
  const owing = (...moves: string[]) => prompt(PARTY, { debt: 4 }, ...moves, "draw");
  expect(owing("play star-2")).toBe("Answer with a 2, or pick 4");
  expect(owing("play whot star", "play whot cross")).toBe("Answer with a Whot, or pick 4");
  expect(owing("play star-2", "play whot star")).toBe("Answer with a 2 or a Whot, or pick 4");
});

it("asks for the call that is due", () => {
  expect(prompt(PARTY, { announcing: 0 }, "last-card")).toMatch("call semi last card");
  expect(prompt(PARTY, { announcing: 0, hand: ["star-4"] }, "last-card")).toMatch("call your last card");
  expect(prompt(PARTY, { announcing: 1, counts: [2, 2] })).toBe("Ada is down to 2 cards");
});

const SEMI = { semi_last_card: true };

it.each([
  [{}, "circle-3 star-4", 0, "lastCard"],
  [{}, "circle-3 star-3 star-4", 0, null],
  [{ decking: true }, "circle-3 star-3 star-4", 0, "lastCard"],
  [{ decking: true }, "circle-3 cross-3 star-3 square-3 star-4", 0, "lastCard"],
  [{ decking: true }, "circle-3 star-3 star-4 star-7", 0, null],
  [{ decking: true }, "whot whot star-4", 0, null],
  [SEMI, "circle-3 star-4 star-7", 0, "semiLastCard"],
  [SEMI, "circle-3 star-4", 0, "lastCard"],
  [SEMI, "circle-3 star-3 star-4 star-7", 0, null],
  [{ ...SEMI, decking: true }, "circle-3 star-3 star-4 star-7", 0, "semiLastCard"],
  [{ ...SEMI, decking: true }, "circle-3 star-3 star-4", 2, "lastCard"],
])("under %o, %s with %i chosen can press ahead %s", (rules, hand, chosen, call) => {
  const outOfTurn = turnOf({ hand: hand.split(" "), turn: 1 });
  expect(readStakes(outOfTurn, { ...CLASSIC, ...rules }, chosen).call).toBe(call);
});
