import { expect, it } from "vitest";
import { cardsOf, hasPartner, readChoice } from "./choice";

/** On a circle, with three 7s, a Circle 3 and a Whot in hand. */
const PLAYS = [
  "circle-7",
  "circle-7 cross-7",
  "circle-7 star-7",
  "circle-7 cross-7 star-7",
  "circle-7 star-7 cross-7",
  "circle-3",
  "whot star",
].map((cards) => ({ move: `0 play ${cards}`, cards: cardsOf(`0 play ${cards}`) }));

const choose = (...picks: string[]) => readChoice(PLAYS, picks);

it("leaves a card with no partner, and a Whot, to one tap", () => {
  const partnered = [...choose().open].filter((card) => hasPartner(PLAYS, card));
  expect(partnered).toEqual(["circle-7", "cross-7", "star-7"]);
  expect(choose().open).toEqual(new Set([...partnered, "circle-3", "whot"]));
});

it("lets only cards of the same number join", () => {
  expect(choose("circle-7")).toMatchObject({
    move: "0 play circle-7",
    open: new Set(["circle-7", "cross-7", "star-7"]),
  });
});

it("puts the last card chosen on top", () => {
  expect(choose("circle-7", "star-7", "cross-7").move).toBe("0 play circle-7 star-7 cross-7");
  expect(choose("circle-7", "cross-7", "star-7").move).toBe("0 play circle-7 cross-7 star-7");
});

it("waits for the card that must go first, and puts it there", () => {
  expect(choose("star-7")).toMatchObject({ move: undefined, lacks: "circle-7" });
  expect(choose("star-7", "cross-7", "circle-7")).toMatchObject({
    move: "0 play circle-7 star-7 cross-7",
    lacks: undefined,
  });
});

it("turns each card that can be on top to the top, and then starts again", () => {
  const once = choose(...(choose("circle-7", "cross-7", "star-7").turned ?? []));
  const twice = choose(...(once.turned ?? []));
  expect([once.cards.at(-1), twice.cards.at(-1)]).toEqual(["cross-7", "star-7"]);
  expect(choose("circle-7", "star-7").turned).toBeUndefined();
});

it("finds the one spelling of a play whose middle cards were chosen in another order", () => {
  const move = "0 play circle-7 triangle-7 square-7 star-7";
  const picks = ["circle-7", "square-7", "triangle-7", "star-7"];
  expect(readChoice([{ move, cards: cardsOf(move) }], picks).move).toBe(move);
});
