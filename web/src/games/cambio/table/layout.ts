/** Where the parts of the table lie. It depends on the room and the players alone, so nothing moves in a round. */

import type { Size } from "../../../ui/useSize";
import { TARGET } from "./handLayout";

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Layout {
  /** More than the room's own, where the table has to scroll. */
  height: number;
  /** A tablet or a desktop, where the table has a rim. */
  roomy: boolean;
  /** Each hand's cards lie in a square, not in a row. */
  square: boolean;
  /** The height of a name. */
  plate: number;
  /** Between a mat and the side of its box. */
  margin: number;
  /** The widest that the player's own cards, and the others', are drawn. */
  widest: { near: number; far: number };
  /** Clockwise from the player's own. */
  hands: Box[];
  middle?: Box;
  say?: Box;
  actions?: Box;
}

/**
 * A plan is rows of cells, each with an optional share of its row: `near` is the player's own hand, `a` to `e`
 * are the others', clockwise, and `.` is bare cloth. A cell that is named again in the next row reaches down
 * into it. Each list is for two to six players.
 */
const UPRIGHT = [
  "a / middle",
  "a b / middle",
  "b / a c / middle",
  "b c / a d / middle",
  "c d / b e / a middle",
];
const UPRIGHT_SHORT = UPRIGHT.map((plan, n) => (n === 2 ? "b c / a middle" : plan));
const UPRIGHT_TALL = UPRIGHT.map((plan, n) => (n === 4 ? "c / b d / a e / middle" : plan));
const SIDEWAYS = [
  "a:3 middle:2 / say / near:3 actions:2",
  "a b / say / middle:27 near:43 actions:30",
  "a b c / say / middle:27 near:43 actions:30",
  "b c / a middle d / say / near:56 actions:44",
  "b c d / a middle e / say / near:56 actions:44",
];
/** A square of cards is two targets tall, so these plans find the height by putting things side by side. */
const SQUARES_SHORT = [
  "a / middle / say / near / actions",
  "a b / middle / say / near / actions",
  "b c / a middle / say / near / actions",
  "b c / a d / middle / say / near actions",
  "c d / b e / a middle / say / near actions",
];
const SQUARES_SIDEWAYS = [
  "a:30 middle:38 near:32 / say actions",
  "a b / say:42 near:30 actions:28 / middle:42 near:30 actions:28",
  "a b c / say:42 near:30 actions:28 / middle:42 near:30 actions:28",
  "b c d / say:46 near:29 actions:25 / a:22 middle:24 near:29 actions:25",
  "b c d e / say:46 near:29 actions:25 / a:22 middle:24 near:29 actions:25",
];
const RING = [
  "a / middle",
  ". a:3 b:3 . / middle",
  "b / a middle c",
  ". b:3 c:3 . / a middle d",
  "b c d / a middle e",
];
const HANDS = ["near", "a", "b", "c", "d", "e"];

/** Two hands of four targets each fit side by side from here; a little under it, they are enlarged to be tapped. */
const TWO_ACROSS = 300;
const THREE_ACROSS = 540;

function planFor({ width, height }: Size, players: number, roomy: boolean, square: boolean): string {
  const n = players - 2;
  if (width > height * 1.15 && width >= THREE_ACROSS) {
    if (roomy) return `${RING[n]} / say / .:26 near:48 actions:26`;
    return (square ? SQUARES_SIDEWAYS : SIDEWAYS)[n] as string;
  }
  if (square && width >= TWO_ACROSS && height < 580) return SQUARES_SHORT[n] as string;
  const column = [...HANDS.slice(1, players), "middle"].join(" / ");
  const plans = height < 540 ? UPRIGHT_SHORT : height < 760 ? UPRIGHT : UPRIGHT_TALL;
  return `${width < TWO_ACROSS ? column : plans[n]} / say / near / actions`;
}

interface Row {
  cells: { name: string; share: number }[];
  height: number;
  /** Its part of the height that is left over. */
  grows: number;
}

function readPlan(plan: string): Row[] {
  return plan.split(" / ").map((row) => ({
    cells: row.split(" ").map((cell) => {
      const [name = "", share = 1] = cell.split(":");
      return { name, share: Number(share) };
    }),
    height: 0,
    grows: 0,
  }));
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const has = (row: Row, names: string[]) => row.cells.some(({ name }) => names.includes(name));

/** Gives each row the least that it needs, then room for a second row of cards, the others' hands first. */
function shareHeight(rows: Row[], { width, height }: Size, plate: number, roomy: boolean): void {
  const far = rows.filter((row) => has(row, HANDS.slice(1)));
  const near = rows.filter((row) => has(row, ["near"]));
  const tight = width >= THREE_ACROSS ? height < 330 : width >= TWO_ACROSS && height < 500 && far.length > 2;
  for (const row of rows) {
    if (far.includes(row))
      Object.assign(row, { height: plate + 50, grows: has(row, ["middle"]) && roomy ? 1.5 : 1 });
    else if (near.includes(row)) Object.assign(row, { height: plate + 50, grows: roomy ? 1.9 : 1.7 });
    else if (has(row, ["middle"])) Object.assign(row, { height: 72, grows: 1.2 });
    else if (has(row, ["say"])) row.height = roomy ? 56 : tight ? 30 : 36;
    else row.height = roomy ? 72 : width < TWO_ACROSS ? 100 : tight ? 48 : 50;
  }
  const spare = () => height - sum(rows.map((row) => row.height));
  const deeper = 2 * TARGET - 50;
  // A table that scrolls anyway might as well be comfortable.
  const scrolls = spare() < -deeper;
  for (const group of [far, near]) {
    if (scrolls || spare() >= group.length * deeper) for (const row of group) row.height += deeper;
  }
  // The player's own cards are the ones most often aimed at, so they have the first of what is left.
  for (const row of near) row.height += Math.max(0, Math.min(spare(), plate + 80 - row.height));
  const share = Math.max(0, spare()) / sum(rows.map((row) => row.grows));
  for (const row of rows) row.height += row.grows * share;
}

/** Gives each row of squares two targets' height, and the player's own hand the most of what is left. */
function shareAmongSquares(rows: Row[], { width, height }: Size, plate: number, roomy: boolean): void {
  for (const row of rows) {
    const [near, far] = [has(row, ["near"]), has(row, HANDS.slice(1))];
    if (has(row, ["say"]) && !has(row, ["actions"])) row.height = roomy ? 56 : height < 500 ? 30 : 36;
    else if (has(row, ["say"])) row.height = near ? 30 : 50;
    else if (near || far) Object.assign(row, { height: plate + 2 * TARGET, grows: near ? 1.7 : 1 });
    else if (has(row, ["middle"])) Object.assign(row, { height: 72, grows: 0.7 });
    else row.height = roomy ? 72 : width < TWO_ACROSS ? 100 : 50;
  }
  const spare = () => Math.max(0, height - sum(rows.map((row) => row.height)));
  // A hand that reaches down from the prompt's row has that row's height already.
  const [own, ...reaching] = rows.filter((row) => has(row, ["near"]));
  if (own && !reaching.length) own.height += Math.min(spare(), 24);
  else for (const row of reaching) row.grows = 0.8;
  const share = spare() / sum(rows.map((row) => row.grows));
  for (const row of rows) row.height += row.grows * share;
}

function place(rows: Row[], left: number, width: number): Record<string, Box> {
  const boxes: Record<string, Box> = {};
  let y = 0;
  for (const { cells, height } of rows) {
    const unit = width / sum(cells.map(({ share }) => share));
    let x = left;
    for (const { name, share } of cells) {
      const top = boxes[name]?.y ?? y;
      boxes[name] = { x, y: top, width: unit * share, height: y - top + height };
      x += unit * share;
    }
    y += height;
  }
  return boxes;
}

const isRoomy = ({ width, height }: Size) => width >= 700 && height >= 520;

export function layOutTable(room: Size, players: number, seated = true, square = false): Layout {
  const roomy = isRoomy(room);
  const short = room.height < (players > 3 ? 540 : 330);
  const plate = roomy ? Math.min(36, Math.max(26, room.height * 0.04)) : short ? 14 : 18;
  const plan = planFor(room, players, roomy, square);
  const rows = readPlan(seated ? plan : plan.replace(" / actions", ""));
  (square ? shareAmongSquares : shareHeight)(rows, room, plate, roomy);
  const width = roomy ? Math.min(room.width * 0.95, room.height * 2) : room.width;
  const { middle, say, actions, ...seats } = place(rows, (room.width - width) / 2, width);
  const widest = Math.max(84, Math.min(room.width, room.height) * 0.16);
  return {
    height: sum(rows.map((row) => row.height)),
    roomy,
    square,
    plate,
    margin: roomy ? 12 : 2,
    widest: { near: widest, far: Math.min(widest * (players > 3 ? 0.66 : 0.75), room.height * 0.22) },
    hands: HANDS.slice(0, players).map((name) => seats[name] as Box),
    middle,
    say,
    actions,
  };
}

/** Beside the result, squares whose cards would be narrower than this are laid out as rows. */
const READABLE = 32;

/** Beside the result only the hands are left, in the grid that draws them largest. The player's own comes last. */
export function layOutResult(room: Size, players: number, square = false): Layout {
  const roomy = isRoomy(room);
  const plate = roomy ? 32 : players > 3 && (room.height < 300 || room.width < 340) ? 15 : 20;
  const [wide, tall] = square ? [2, 2] : [4, 1];
  const cardIn = (columns: number) =>
    Math.min(room.width / columns / wide, (room.height / Math.ceil(players / columns) - plate) / 1.4 / tall);
  const columns = [1, 2, 3]
    .filter((across) => across === 1 || room.width / across >= 140)
    .reduce((best, next) => (cardIn(next) > cardIn(best) ? next : best));
  if (square && cardIn(columns) < READABLE) return layOutResult(room, players);
  const names = [...HANDS.slice(1, players), "near"];
  const rows = Array.from({ length: Math.ceil(players / columns) }, (_, row) =>
    names.slice(row * columns, (row + 1) * columns).join(" "),
  );
  const height = Math.max(plate + 30, room.height / rows.length);
  const seats = place(
    readPlan(rows.join(" / ")).map((row) => ({ ...row, height })),
    0,
    room.width,
  );
  const widest = Math.min(roomy ? 96 : 120, cardIn(columns));
  return {
    height: height * rows.length,
    roomy: false,
    square,
    plate,
    margin: roomy ? 28 : 5,
    widest: { near: widest, far: widest },
    hands: HANDS.slice(0, players).map((name) => seats[name] as Box),
  };
}

export const styleOf = ({ x, y, width, height }: Box) => ({ left: x, top: y, width, height });
