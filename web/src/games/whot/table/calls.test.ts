import { expect, it } from "vitest";
import type { GameEvent } from "../../../net/messages";
import { type Call, callsIn, queued } from "./calls";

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
