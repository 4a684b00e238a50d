import { expect, it } from "vitest";
import type { GameEvent } from "../../../net/messages";
import { type Call, callsIn, queued, skippedBy } from "./calls";

/** Events written as "kind seat". */
const events = (...written: string[]) =>
  written.map((one) => ({ kind: one.split(" ")[0], seat: Number(one.split(" ")[1]) }) as GameEvent);
const calls = (...written: string[]) => callsIn(events(...written));
const kinds = (queue: Call[]) => queue.map(({ kind }) => kind);

it("makes a new call wait behind the one being shouted", () => {
  const market = calls("play 0", "general-market 0", "pick 1", "continue 0");
  expect(kinds(queued(market, calls("last-card 0")))).toEqual(["general-market", "continue", "last-card"]);
});

it("gives a reason for the pick that follows a special last card, and for no other", () => {
  expect(kinds(calls("play 0", "pick 0", "pick-two 0"))).toEqual(["special-last", "pick-two"]);
  expect(kinds(calls("pick 1", "pick 1"))).toEqual([]);
  expect(kinds(calls("forget 0", "pick 0", "pick 0"))).toEqual(["forget"]);
});

it("drops the oldest of a long backlog, but never the call being shouted", () => {
  const backlog = calls("hold-on 0", "continue 0", "suspension 0", "pick-two 0");
  expect(kinds(queued(backlog, calls("last-card 0")))).toEqual([
    "hold-on",
    "suspension",
    "pick-two",
    "last-card",
  ]);
});

it("shouts the end of the round next, before the table fades", () => {
  const backlog = calls("hold-on 0", "continue 0", "last-card 0");
  expect(kinds(queued(backlog, calls("play 0", "check-up 0")))).toEqual(["hold-on", "check-up"]);
});

it("tells a Whot's block from a pick that is cancelled", () => {
  expect(kinds(calls("play 0", "cancel 0", "demand 0"))).toEqual(["block", "demand"]);
  expect(kinds(calls("play 0", "cancel 0"))).toEqual(["cancel"]);
});

it("holds a call back for the last of several cards, and only then", () => {
  const play = { kind: "play", seat: 0, source: "0", target: "pile" };
  const waits = (...plays: GameEvent[]) =>
    callsIn([...plays, ...events("hold-on 0", "continue 0")]).map(({ wait }) => Boolean(wait));
  expect([waits(play), waits(play, play)]).toEqual([
    [false, false],
    [true, false],
  ]);
});

it("counts skipped seats round the table", () => {
  expect(skippedBy({ kind: "suspension", target: "3" }, 4)).toEqual([3]);
  expect(skippedBy({ kind: "suspension", target: "3", count: 3 }, 4)).toEqual([3, 0, 1]);
});
