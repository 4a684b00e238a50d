/** A hand under `opening: nearest`. The dealt four lie two by two, and any more join them at the sides. */

import type { Size } from "../../../ui/useSize";
import { cardIn, DEALT, gapFor, type HandLayout, type Side, TALL, TARGET } from "./handLayout";

/** How many columns `count` slots take. */
export const columnsOf = (count: number) => Math.ceil(Math.max(DEALT, count) / 2);

/** A slot's column, from the left, and whether it is in its owner's row. New pairs go right and left in turn. */
export function cellOf(slot: number, columns: number): { column: number; near: boolean } {
  const left = Math.floor(columns / 2) - 1;
  if (slot < DEALT) return { column: left + (slot % 2), near: slot >= 2 };
  const pair = Math.floor((slot - DEALT) / 2);
  return { column: pair % 2 ? left - (pair + 1) / 2 : left + 2 + pair / 2, near: slot % 2 === 1 };
}

/** The mat keeps up to `spare` columns free, as far as each has a finger's width, so a new card moves no other. */
export function layOutSquare(count: number, box: Size, widest: number, owner: Side, spare = 2): HandLayout {
  const cellIn = (columns: number) => {
    const card = Math.min(widest, cardIn(box.width / columns, box.height / 2));
    const gap = gapFor(card);
    const width = Math.min(box.width / columns, Math.max(TARGET, card + gap));
    return { card, width, height: Math.min(box.height / 2, Math.max(TARGET, card * TALL + gap)) };
  };
  const kept = Math.max(2, Math.min(2 + spare, Math.floor(box.width / TARGET)));
  const columns = Math.max(kept, columnsOf(count));
  const [dealt, cell] = [cellIn(kept), cellIn(columns)];
  // A name needs more room than two cards give it.
  const width = Math.min(box.width, Math.max(DEALT * TARGET, dealt.width * Math.max(3, columns)));
  const left = (width - cell.width * columns) / 2;
  const height = 2 * dealt.height;
  const spots = Array.from({ length: count }, (_, slot) => {
    const { column, near } = cellOf(slot, columns);
    return { ...cell, x: left + column * cell.width, y: near === (owner === "top") ? 0 : cell.height };
  });
  const crowded = Math.min(cell.width, cell.height) < TARGET;
  return { width, height, used: 2 * cell.height, card: dealt.card, spots, crowded, owner };
}
