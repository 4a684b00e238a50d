import { expect, test } from "vitest";
import type { GameEvent } from "../net/messages";
import { type Traces, traced } from "./traces";

const LOOK: GameEvent = { kind: "look", seat: 0, source: "0.1", card: "KH" };

const after = (...events: GameEvent[]) =>
  events.reduce((traces, event) => traced(traces, event, 0), {} as Traces);

test.each<GameEvent>([
  { kind: "swap", source: "0.1", target: "1.0" },
  { kind: "swap", source: "0.0", target: "0.1" },
  { kind: "give", source: "0.1", target: "1.0" },
  { kind: "snap", source: "0.1", target: "pile", card: "KH" },
  { kind: "discard", source: "0.1", target: "pile", card: "KH" },
  { kind: "reveal" },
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
