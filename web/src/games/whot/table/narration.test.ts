import { expect, test } from "vitest";
import type { GameEvent } from "../../../net/messages";
import { lines } from "./narration";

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
  ).toBe("General market! You picked Whot 20.");
});

test.each([0, 1, null])("a general market fits the ticker's two lines for seat %s", (seat) => {
  const events = [
    { kind: "play", seat: 1, card: "triangle-14" },
    { kind: "general-market", seat: 1 },
    { kind: "pick", seat: 0, card: seat === 0 ? "triangle-13" : null },
  ];
  const gist = lines(events, { seat, names: ["Ada", "Oluwadamilare Adebayo"] }).filter(({ aside }) => !aside);
  expect(gist).toHaveLength(1);
  expect(gist[0].text).toMatch(/^General market! .{1,24}$/);
});

test("the pick for a special last card has its reason", () => {
  const lastCard = (seat: number, card?: string) =>
    told({ kind: "play", seat, card: "star-2" }, { kind: "pick", seat, card });
  expect(lastCard(0, "cross-7")).toBe(
    "You played Star 2. You cannot go out on a special card, so you picked Cross 7.",
  );
  expect(lastCard(1)).toBe("Tunde played Star 2. Tunde cannot go out on a special card, and picked one.");
});

test("a player is told when the table moved for them", () => {
  const draw = [{ kind: "draw", seat: 0, card: "star-3" }];
  const to = (seat: number) => lines(draw, { seat, names: ["Ada", "Tunde"], byBot: true })[0].text;
  expect([to(0), to(1)]).toEqual(["The table drew Star 3 for you.", "Ada went to market."]);
});

test("cards that a reshuffle has hidden are not named", () => {
  expect(told({ kind: "play", seat: 1 })).toBe("Tunde played a card.");
  expect(told({ kind: "pick", seat: 0 }, { kind: "pick", seat: 0 })).toBe("You picked 2 cards.");
});

const plays = (...cards: (string | null)[]) => cards.map((card) => ({ kind: "play", seat: 1, card }));

test("a play of several cards is one sentence, and the log alone lists a long one", () => {
  expect(told(...plays("circle-7", "star-7"))).toBe("Tunde played Circle 7 & Star 7.");
  expect(lines(plays("circle-7", "cross-7", "star-7"), { seat: 0, names: ["Ada", "Tunde"] })).toEqual([
    { text: "Tunde played 3 cards ending in Star 7.", aside: false },
    { text: "They were Circle 7, Cross 7, Star 7.", aside: true },
  ]);
  expect(told(...plays(null, null, "star-7"))).toBe("Tunde played 3 cards ending in Star 7.");
  expect(told(...plays(null, null))).toBe("Tunde played 2 cards.");
});

test("calls add up", () => {
  const names = ["Ada", "Tunde", "Ngozi", "Emeka"];
  const skips = (target: string) =>
    lines([{ kind: "suspension", target, count: 2 }], { seat: 0, names })[0].text;
  expect(skips("2")).toBe("Ngozi & Emeka miss a turn.");
  expect(skips("3")).toBe("You miss a turn. Emeka misses a turn.");
  expect(told({ kind: "general-market", seat: 0, count: 2 })).toBe("General market! The others pick 2.");
});

test("a Whot blocks a pick, and a semi last card is told as one", () => {
  expect(told({ kind: "cancel", seat: 1 }, { kind: "demand", seat: 1, shape: "star" })).toBe(
    "That blocks the pick. Tunde asked for a star.",
  );
  expect(told({ kind: "cancel", seat: 1 })).toBe("That cancels the pick.");
  expect(told({ kind: "semi-last-card", seat: 2 })).toBe("Ngozi called semi last card.");
});
