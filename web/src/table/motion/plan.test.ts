import { expect, it } from "vitest";
import { plan } from "./plan";

const DURATIONS = { deal: 400, play: 400, pick: 400, swap: 900, reshuffle: 900 };
const fromDeck = (kind: string, seat: number) => ({ kind, seat, source: "deck", target: String(seat) });

it("deals round the table, one card each in turn", () => {
  const events = [0, 0, 1, 1, 2, 2].map((seat) => fromDeck("deal", seat));
  const legs = plan(events, DURATIONS);
  expect(legs.map(({ target }) => target)).toEqual(["0", "1", "2", "0", "1", "2"]);
  expect(legs.map(({ delay }) => delay)).toEqual([0, 120, 240, 360, 480, 600]);
});

it("flies a swap both ways at once", () => {
  expect(plan([{ kind: "swap", source: "0.1", target: "1.2" }], DURATIONS)).toMatchObject([
    { source: "0.1", target: "1.2", delay: 0 },
    { source: "1.2", target: "0.1", delay: 0 },
  ]);
});

it("picks from a reshuffled deck only once the riffle is over", () => {
  const legs = plan([{ kind: "reshuffle", source: "pile", target: "deck" }, fromDeck("pick", 1)], DURATIONS);
  expect(legs.pop()).toMatchObject({ kind: "pick", delay: 900 });
});

it("flies nothing for a call", () => {
  expect(plan([{ kind: "hold-on", seat: 0, target: "1" }], DURATIONS)).toEqual([]);
});

it("lays the cards of one play one after another, at the table's speed", () => {
  const plays = ["circle-7", "star-7"].map((card) => ({ kind: "play", source: "0", target: "pile", card }));
  expect(plan(plays, DURATIONS, 0.5)).toMatchObject([
    { card: "circle-7", delay: 0, ms: 200 },
    { card: "star-7", delay: 110, ms: 200 },
  ]);
});

it("leaves a swap slow enough to follow at any speed", () => {
  const swap = [{ kind: "swap", source: "0.1", target: "1.2" }];
  expect([0.5, 1, 1.5].map((tempo) => plan(swap, DURATIONS, tempo)[0]?.ms)).toEqual([850, 900, 1350]);
});
