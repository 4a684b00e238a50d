import { expect, test } from "vitest";
import { plan } from "../motion/plan";
import { type Cue, crowds, cuesFor } from "./cues";

const SOUNDS = { deal: "draw", pick: "draw", play: "play", "pick-two": "penalty" } as const;
const cues = (kinds: string[], turn = false) =>
  cuesFor(
    kinds.map((kind) => ({ kind })),
    SOUNDS,
    { play: 380 },
    turn,
  );

test("a card is heard as it lands, then its call, then the turn", () => {
  expect(cues(["play", "unheard", "pick-two"], true)).toEqual([
    { sound: "play", at: 350 },
    { sound: "penalty", at: 470 },
    { sound: "turn", at: 920 },
  ]);
});

test.each([0.5, 1, 1.5])("each card of a play is heard as it lands, at a tempo of %f", (tempo) => {
  const events = Array(3).fill({ kind: "play", source: "0", target: "pile" });
  const landings = plan(events, { play: 380 }, tempo).map(({ delay, ms }) => delay + ms - 30);
  expect(cuesFor(events, SOUNDS, { play: 380 }, false, tempo).map(({ at }) => at)).toEqual(landings);
});

test("a deal to six is a shuffle and a few flicks", () => {
  expect(cues(Array(30).fill("deal")).map((cue) => cue.sound)).toEqual(["shuffle", ...Array(6).fill("draw")]);
});

test("a backlog of moves sounds like one", () => {
  const move = cues(["play", "pick-two", "pick", "pick"], true);
  const booked: Cue[] = [];
  for (let late = 0; late < 40; late++) {
    for (const { sound, at } of move) {
      const cue = { sound, at: at + late };
      if (!crowds(cue, booked)) booked.push(cue);
    }
  }
  expect(booked).toEqual(move);
});
