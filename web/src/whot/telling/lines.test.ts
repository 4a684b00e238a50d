import { expect, test } from "vitest";
import type { GameEvent } from "../../net/messages";
import { lines } from "./lines";

const told = (...events: GameEvent[]) =>
  lines(events, { seat: 0, names: ["Ada", "Tunde", "Ngozi"] })
    .map((line) => line.text)
    .join(" ");

test("a call says whom it falls on", () => {
  expect(
    told({ kind: "play", seat: 2, card: "star-2" }, { kind: "pick-two", seat: 2, target: "0", count: 4 }),
  ).toBe("Ngozi played Star 2. You owe 4 cards.");
  expect(told({ kind: "hold-on", seat: 0, target: "1" })).toBe("Tunde misses a turn.");
  expect(told({ kind: "hold-on", seat: 0, target: "1" }, { kind: "continue", seat: 0 })).toBe(
    "You go again.",
  );
  expect(told({ kind: "demand", seat: 1, shape: "cross" })).toBe("Tunde asked for a cross.");
});

test("a pick is one sentence, even across a reshuffle", () => {
  const pick = { kind: "pick", seat: 1 };
  expect(told(pick, { kind: "reshuffle" }, pick)).toBe(
    "Tunde picked 2 cards. The pile is shuffled into a new market.",
  );
});

test("a general market names only the player's own card", () => {
  expect(
    told(
      { kind: "general-market", seat: 1 },
      { kind: "pick", seat: 2 },
      { kind: "pick", seat: 0, card: "whot" },
    ),
  ).toBe("General market: everyone else draws one. You picked Whot 20.");
});
