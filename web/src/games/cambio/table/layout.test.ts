import { expect, test } from "vitest";
import { layOutHand, TARGET } from "./handLayout";
import { type Box, layOutTable } from "./layout";
import { layOutSquare } from "./square";

const PLAYERS = [2, 3, 4, 5, 6];
const range = (from: number, to: number, by = 1) =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, n) => from + n * by);
const TABLES = PLAYERS.flatMap((players) => [
  { players, square: false },
  { players, square: true },
]);
const ROOMS = range(240, 1960, 40).flatMap((width) =>
  range(140, 1100, 32).map((height) => ({ width, height })),
);

function overlap(one: Box, other: Box): boolean {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.min(across, down) > 0.01;
}

const anyOverlap = (boxes: Box[]) =>
  boxes.some((one, n) => boxes.slice(0, n).some((other) => overlap(one, other)));

test.each(TABLES)("no part of a table lies on another, in any room: %o", ({ players, square }) => {
  const faulty = ROOMS.filter((room) => {
    const { hands, middle, say, actions } = layOutTable(room, players, true, square);
    const boxes = [...hands, middle, say, actions] as Box[];
    return anyOverlap(boxes) || boxes.some(({ x, width }) => x < 0 || x + width > room.width + 0.01);
  });
  expect(faulty).toEqual([]);
});

test.each(TABLES)("a table does not scroll from the smallest phone up: %o", ({ players, square }) => {
  const phoneOrMore = ROOMS.filter(
    ({ width, height }) => (width >= 360 && height >= 468) || (width >= 640 && height >= 236),
  );
  expect(
    phoneOrMore.filter((room) => layOutTable(room, players, true, square).height > room.height + 0.01),
  ).toEqual([]);
});

const BOXES = range(140, 620, 12).flatMap((width) => range(50, 260, 14).map((height) => ({ width, height })));

test("every card has a finger's room of its own inside its mat, or else the hand is crowded", () => {
  const faulty = BOXES.filter((box) =>
    range(4, 13).some((count) =>
      [false, true].some((slides) => {
        const { spots, crowded, width } = layOutHand(count, box, 100, slides);
        const small = spots.some((spot) => Math.min(spot.width, spot.height) < TARGET);
        const outside = spots.some((spot) => spot.x < -0.01 || spot.x + spot.width > width + 0.01);
        return anyOverlap(spots) || outside || width > box.width || (small && !crowded);
      }),
    ),
  );
  expect(faulty).toEqual([]);
});

test("a card that joins another player's hand moves none of the others", () => {
  for (const box of BOXES) {
    const [four, eight] = [layOutHand(4, box, 100, false), layOutHand(8, box, 100, false)];
    const places = ({ spots }: typeof four) => spots.slice(0, 4).map(({ x, y }) => [x, y]);
    if (!eight.crowded) expect(places(eight)).toEqual(places(four));
  }
});

test.each([
  ["bottom", ["1 2", "3 4"], 4],
  ["top", ["3 4", "1 2"], 4],
  ["bottom", ["7 1 2 5", "8 3 4 6"], 8],
  ["top", ["8 3 4 6 10", "11 7 1 2 5 9"], 11],
] as const)("a square's last two slots are on its owner's side, the %s: %j", (owner, rows, count) => {
  const { spots } = layOutSquare(count, { width: 300, height: 120 }, 100, owner);
  const cards = spots.map((spot, slot) => ({ ...spot, number: slot + 1 })).sort((a, b) => a.x - b.x);
  const row = (top: boolean) => cards.flatMap(({ y, number }) => ((y === 0) === top ? number : [])).join(" ");
  expect([row(true), row(false)]).toEqual(rows);
});

test("a square's cards stay apart on its mat, and stay put as more join, until it is crowded", () => {
  const faulty = BOXES.filter((box) =>
    range(4, 13).some((count) => {
      const { spots, crowded, width, height } = layOutSquare(count, box, 100, "top");
      const dealt = layOutSquare(4, box, 100, "top");
      const small = spots.some((spot) => Math.min(spot.width, spot.height) < TARGET);
      const outside = spots.some(
        (spot) =>
          spot.x < -0.01 || spot.x + spot.width > width + 0.01 || spot.y + spot.height > height + 0.01,
      );
      const moved = count <= 8 && dealt.spots.some(({ x, y }, n) => x !== spots[n]?.x || y !== spots[n]?.y);
      return anyOverlap(spots) || outside || width > box.width || ((small || moved) && !crowded);
    }),
  );
  expect(faulty).toEqual([]);
});
