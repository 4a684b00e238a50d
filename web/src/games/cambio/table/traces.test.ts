import { expect, test } from "vitest";
import type { GameEvent } from "../../../net/messages";
import { caughtUp, ended, lastSwaps, placedFor, tracedAll } from "./traces";

const LOOK: GameEvent = { kind: "look", seat: 0, source: "0.1", card: "KH" };

const after = (...events: GameEvent[]) => tracedAll({}, events, { now: 0 });
const storyOf = (...moves: GameEvent[][]) => moves.map((events, n) => ({ step: n + 1, events }));

test.each<GameEvent>([
  { kind: "swap", source: "0.1", target: "1.0" },
  { kind: "swap", source: "0.0", target: "0.1" },
  { kind: "give", source: "0.1", target: "1.0" },
  { kind: "snap", source: "0.1", target: "pile", card: "KH" },
  { kind: "discard", source: "0.1", target: "pile", card: "KH" },
])("a face does not outlast $kind from $source to $target", (event) => {
  expect(Object.values(after(LOOK, event)).filter((trace) => trace.face)).toEqual([]);
});

test.each(["look", "miss"])("another player's %s leaves the face up for its five seconds", (kind) => {
  expect(after(LOOK, { kind, seat: 1, source: "0.1" })).toEqual({
    "0.1": { mark: "look", face: "KH", until: 5000 },
  });
});

test("a swap marks both slots", () => {
  expect(after({ kind: "swap", source: "0.1", target: "1.0" })).toMatchObject({
    "0.1": { mark: "swap" },
    "1.0": { mark: "swap" },
  });
});

const SWAP: GameEvent = { kind: "swap", seat: 1, source: "0.1", target: "1.0" };

test("with no clock on looks, a face outlasts a wrong snap of the same card", () => {
  const miss = { kind: "miss", seat: 1, source: "0.1", card: "KH" };
  expect(tracedAll({}, [LOOK, miss], { now: 0, lookMs: Infinity })["0.1"].until).toBe(Infinity);
  expect(tracedAll({}, [miss], { now: 0, lookMs: Infinity })["0.1"].until).toBe(5000);
});

test("a missed swap takes down the face that was up, and its marks outlast a later look", () => {
  const moves = storyOf([{ kind: "replace", target: "1.3" }], [SWAP], [{ kind: "look", source: "0.1" }]);
  expect(caughtUp(after(LOOK), { moves, seen: 1 }, 1, { now: 0 })).toEqual({
    "0.1": { mark: "swap", face: null, until: 12_000 },
    "1.0": { mark: "swap", face: null, until: 12_000 },
  });
});

test("a face that was never seen is up for five seconds from the return, over its mark", () => {
  const traces = caughtUp({}, { moves: storyOf([SWAP]), seen: 0, faces: { "1.0": "KH" } }, 0, { now: 100 });
  expect(traces["1.0"]).toMatchObject({ face: "KH", until: 5100 });
  expect(ended(traces, ({ face }) => face !== null)["1.0"]).toEqual({
    mark: "swap",
    face: null,
    until: 12_100,
  });
});

test("a card that the table put in a slot is shown to its owner alone", () => {
  const [draw, replace] = storyOf(
    [{ kind: "draw", card: "KH" }],
    [{ kind: "replace", seat: 0, target: "0.2" }],
  );
  expect(placedFor(0, [draw, { ...replace, by_bot: true }])).toEqual({ "0.2": "KH" });
  expect(placedFor(1, [draw, { ...replace, by_bot: true }])).toEqual({});
  expect(placedFor(0, [draw, replace])).toEqual({});
});

test("the reveal keeps the marks of the last turns' swaps, and nothing else", () => {
  const early = { ...SWAP, source: "0.3", target: "1.3" };
  const story = storyOf(
    [early],
    [{ kind: "cambio" }],
    [{ ...LOOK, source: "0.0" }],
    [SWAP, { kind: "reveal" }],
  );
  const stays = { mark: "swap", face: null, until: Infinity };
  expect(lastSwaps(story)).toEqual({ "0.1": stays, "1.0": stays });
});
