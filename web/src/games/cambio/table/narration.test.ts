import { expect, test } from "vitest";
import type { GameEvent } from "../../../net/messages";
import { entriesOf, latest, missedWords } from "../../../table/log/entries";
import { narration } from "./narration";

const AUDIENCE = { seat: 0, names: ["Ada", "Tunde", "Ngozi"] };
const logOf = (events: GameEvent[], by_bot = false) =>
  entriesOf({ step: 1, events, by_bot }, narration, AUDIENCE);
const words = (lines: { text: string }[]) => lines.map(({ text }) => text).join(" ");
const told = (...events: GameEvent[]) => words(logOf(events));

test("slots are named from the listener's side, and a swap names both owners", () => {
  expect(told({ kind: "snap", seat: 0, source: "2.1", card: "QS" })).toBe(
    "You snapped Ngozi’s card 2: the Queen of spades.",
  );
  expect(told({ kind: "swap", seat: 1, source: "2.3", target: "1.2" })).toBe(
    "Tunde swapped Ngozi’s card 4 with Tunde’s card 3.",
  );
});

test.each(["look", "draw", "take", "miss"])("a face seen in a %s is not kept", (kind) => {
  const log = logOf([{ kind, seat: 0, source: "0.1", card: "KH" }]);
  expect(log).not.toHaveLength(0);
  expect(JSON.stringify(log)).not.toMatch(/KH|King|hearts/);
});

test("a discard that has lost its face is a card", () => {
  expect(told({ kind: "discard", seat: 1, source: "1.2" })).toBe(
    "Tunde replaced their card 3, discarding a card.",
  );
});

test("a wrong snap gives the ticker its point, and the log the rest", () => {
  const log = logOf([
    { kind: "miss", seat: 1, source: "2.1" },
    { kind: "penalty", seat: 1, source: "deck", target: "1.4" },
  ]);
  expect(words(latest(log))).toBe("Wrong snap! Tunde takes a card.");
  expect(words(log)).toBe(
    "Wrong snap! Tunde takes a card. Tunde tried Ngozi’s card 2. The penalty is Tunde’s card 5.",
  );
});

test("running out of cards is not a call", () => {
  expect(told({ kind: "cambio", seat: 0 })).toMatch(/^You called Cambio!/);
  expect(told({ kind: "close" }, { kind: "cambio", seat: 0 })).toMatch(/^You ran out of cards/);
});

test("a player is told when the table moved for them", () => {
  const replace = [{ kind: "discard", seat: 0, source: "0.1", card: "KH" }];
  expect(words(logOf(replace, true))).toBe("The table replaced your card 2, discarding the King of hearts.");
});

test("whoever was away is told how much they missed, and whether their own cards changed", () => {
  const missing = (...events: GameEvent[]) =>
    missedWords(
      events.map((event, step) => ({ step, events: [event] })),
      narration,
      AUDIENCE,
    );
  expect(missing({ kind: "close" })).toBeNull();
  expect(missing({ kind: "close" }, { kind: "look", seat: 1, source: "0.1" })).toBe("You missed a move.");
  expect(missing({ kind: "draw", seat: 1 }, { kind: "swap", seat: 1, source: "1.0", target: "0.1" })).toBe(
    "You missed 2 moves. Your cards changed.",
  );
});
