import { expect, test } from "vitest";
import type { TableView } from "../../net/messages";
import { comingsAndGoings } from "./comings";

function table(presence: string | null, host = 0) {
  const bola = presence ? [{ id: 1, name: "Bola", presence }] : [];
  return { host, members: [{ id: 0, name: "Ada", presence: "here" }, ...bola] } as TableView;
}

const told = (before: TableView, after: TableView, you = 0) =>
  comingsAndGoings(before, after, you)
    .join(" ")
    .replace(/[\u2068\u2069]/g, "");

test.each([
  [null, "here", "Bola has joined."],
  ["here", "away", "Bola is away."],
  ["away", "stand-in", "A bot is playing for Bola."],
  ["stand-in", "away", ""],
  ["stand-in", "here", "Bola is back."],
  ["here", "gone", "Bola has left."],
  ["here", null, "Bola has left."],
  ["gone", null, ""],
])("from %s to %s", (was, is, words) => {
  expect(told(table(was), table(is))).toBe(words);
});

test("a new host is named, and nobody is told of their own return", () => {
  expect(told(table("away"), table("here", 1))).toBe("Bola is back. Bola is now the host.");
  expect(told(table("away"), table("here", 1), 1)).toBe("You are now the host.");
});

test("a new target is told between rounds, but not in the lobby, which shows it", () => {
  const at = (status: string, target: number) =>
    ({ ...table("here"), status, settings: { target } }) as TableView;
  expect(told(at("result", 5), at("result", 3))).toBe("The host changed the target to 3.");
  expect(told(at("lobby", 5), at("lobby", 3))).toBe("");
});

test("a pause is told when it is asked for, when it begins and when it ends", () => {
  const at = (begun?: boolean) =>
    ({ ...table("here"), pause: begun === undefined ? null : { by: 1, begun } }) as TableView;
  expect(told(at(), at(false))).toBe("Bola has asked for a pause.");
  expect(told(at(false), at(true))).toBe("Bola has paused the game.");
  expect(told(at(true), at(true))).toBe("");
  expect(told(at(true), at())).toBe("The pause is over.");
});

test("those who come to a tournament's table are not said to be back", () => {
  const at = (presence: string, rounds: number) => ({ ...table(presence), tournament: "MFCDM6", rounds });
  expect(told(at("away", 1), at("here", 1))).toBe("");
  expect(told(at("stand-in", 1), at("here", 1))).toBe("Bola is back.");
  expect(told(at("away", 2), at("here", 2))).toBe("Bola is back.");
});
