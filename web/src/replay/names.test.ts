import { expect, it } from "vitest";
import { namesOf } from "./names";

it("numbers the seats that have no name", () => {
  expect(namesOf({ players: 2 })).toEqual(["Player 1", "Player 2"]);
  expect(namesOf({ players: 2, names: ["Ada", " \n"] })).toEqual(["Ada", "Player 2"]);
});

it("cuts a long name between characters, and drops marks that reorder text", () => {
  const names = ["𝒜".repeat(500), "\u2069\u202eObi"];
  expect(namesOf({ players: 2, names })).toEqual([`${"𝒜".repeat(28)}…`, "Obi"]);
});

it("tells two of a name apart", () => {
  expect(namesOf({ players: 3, names: ["Ada", "Obi", "Ada"] })).toEqual(["(1) Ada", "Obi", "(3) Ada"]);
});
