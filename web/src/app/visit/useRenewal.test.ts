import { expect, test } from "vitest";
import type { Snapshot } from "../../net/connection";
import { stillnessNeeded } from "./useRenewal";

function at(rival: "bot" | "friend", round: object | null, online = true) {
  const members = [
    { id: 0, bot: null, presence: "here" },
    { id: 1, bot: rival === "bot" ? "easy" : null, presence: "here" },
  ];
  return {
    online,
    you: 0,
    table: { members, seats: [0, 1], status: "playing" },
    round,
  } as unknown as Snapshot;
}

test("a page renews in a lobby, alone against bots or out of sight, and later still on a result", () => {
  const soon = stillnessNeeded(at("friend", null), false) ?? Number.NaN;
  expect(stillnessNeeded(at("bot", {}), false)).toBe(soon);
  expect(stillnessNeeded(at("friend", {}), true)).toBe(soon);
  expect(stillnessNeeded(at("friend", { outcome: {} }), false)).toBeGreaterThan(soon);
});

test("it never renews in a round with friends, against a clock, or offline", () => {
  expect(stillnessNeeded(at("friend", {}), false)).toBeNull();
  expect(stillnessNeeded(at("bot", { countdown: {} }), true)).toBeNull();
  expect(stillnessNeeded(at("friend", null, false), false)).toBeNull();
});
