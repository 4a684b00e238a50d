import { expect, test } from "vitest";
import type { GameEvent } from "./messages";
import { NOTHING_YET, updated } from "./updates";

const DISCARD = { kind: "discard", source: "1.2", target: "pile", card: "KH" };
const TAKE = { kind: "take", source: "pile", target: "2" };
const DRAW = { kind: "draw", source: "deck", target: "0", card: "2S" };
const table = (rounds = 1) => ({ status: "playing", rounds });

const move = (step: number, ...events: GameEvent[]) => ({ round: { step }, events });
const back = (step: number, ...moves: GameEvent[][]) => ({
  you: 0,
  table: table(),
  round: { step },
  story: { seen: 0, moves: moves.map((events, n) => ({ step: step - moves.length + n + 1, events })) },
});
const after = (...updates: object[]) =>
  updates.reduce((snapshot, update) => updated(snapshot, JSON.parse(JSON.stringify(update)), 0), NOTHING_YET);
const faces = (...updates: object[]) => after(...updates).story.map(({ events }) => events[0].card ?? null);

test("what was missed follows on from what was held", () => {
  const { story } = after(back(1, [DISCARD]), move(2, DRAW), back(4, [DRAW], [DRAW]), back(4));
  expect(story.map(({ step }) => step)).toEqual([1, 2, 3, 4]);
});

test("a card loses its face when it is taken from the pile, even in a move that was missed", () => {
  expect(faces(back(1, [DISCARD]), move(2, DISCARD))).toEqual(["KH", "KH"]);
  expect(faces(back(1, [DISCARD]), move(2, DISCARD), back(3, [TAKE]))).toEqual(["KH", null, null]);
});

test("a reshuffle hides all that came before it but the top of the pile", () => {
  const reshuffle = { kind: "reshuffle", source: "pile", target: "deck" };
  const updates = [back(3, [DISCARD], [DRAW], [DISCARD]), move(4, DRAW, reshuffle)];
  expect(faces(...updates)).toEqual([null, null, "KH", "2S"]);
});

test("a gap or a new deal starts the story again", () => {
  expect(faces(back(1, [DISCARD]), back(5, [DRAW]))).toEqual(["2S"]);
  const dealt = after(back(1, [DISCARD]), { ...move(2, DRAW), table: table(2) });
  expect([dealt.story.length, dealt.comeback]).toEqual([1, undefined]);
});
