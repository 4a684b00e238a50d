import { expect, it } from "vitest";
import type { GameEvent } from "../../../net/messages";
import { trace } from "./trails";

const event = (kind: string, source: string, target?: string, card?: string) => ({
  kind,
  source,
  target,
  card,
});
const view = { hands: [[{ card: "joker" }], [{ card: "joker" }]] };
const DEAL = [
  event("deal", "deck", "0.0"),
  event("deal", "deck", "1.0"),
  event("turn-up", "deck", "pile", "4S"),
];

function kindsAt(place: string, ...moves: GameEvent[][]) {
  const traced = trace([DEAL, ...moves].map((events) => ({ move: null, view, events, waiting: [] })));
  return traced
    .pop()
    ?.at.get(place)
    ?.stops.map((stop) => stop.event.kind);
}

it("keeps two jokers apart through a swap", () => {
  const moves = [[event("look", "0.0")], [event("swap", "0.0", "1.0")]];
  expect(kindsAt("1.0", ...moves)).toEqual(["deal", "look", "swap"]);
  expect(kindsAt("0.0", ...moves)).toEqual(["deal", "swap"]);
});

it("follows a card through a reshuffle", () => {
  const moves = [
    [event("snap", "0.0", "pile")],
    [event("reshuffle", "pile", "deck"), event("draw", "deck", "1", "4S")],
  ];
  expect(kindsAt("1", ...moves)).toEqual(["turn-up", "reshuffle", "draw"]);
});
