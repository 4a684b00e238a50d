/** Where a hand's cards lie on its mat. No card ever lies on another. */

import type { Size } from "../../../ui/useSize";

export const TARGET = 44;
export const DEALT = 4;
export const TALL = 1.4;
/** Cards draw in a little from their buttons, so that two hands side by side read as two. */
const HUDDLE = 2;

/** The part of the mat that belongs to one slot. Its card lies at the top of it, and may hang below. */
export interface Spot extends Size {
  x: number;
  y: number;
  /** How wide its card is drawn. */
  card: number;
  /** How far its card lies from the middle of it. */
  shift?: number;
}

/** The side of a hand that its owner sits on. */
export type Side = "top" | "bottom";

export interface HandLayout extends Size {
  /** The height that its cards take now. `height` also holds the room that is kept for more. */
  used: number;
  /** The widest that a card of this hand is ever drawn. Narrower ones are scaled down from it. */
  card: number;
  spots: Spot[];
  /** There is no room for a finger on each card. */
  crowded: boolean;
  /** Given where the cards lie in a square. */
  owner?: Side;
}

export const gapFor = (pitch: number) => Math.max(5, pitch * 0.09);
export const cardIn = (width: number, height: number) =>
  Math.min(width - gapFor(width), (height - gapFor(height / TALL) * 0.8) / TALL);

function grid(count: number, columns: number, cell: Size, card: number, left = 0): Spot[] {
  return Array.from({ length: count }, (_, n) => ({
    ...cell,
    x: left + (n % columns) * cell.width,
    y: Math.floor(n / columns) * cell.height,
    card,
  }));
}

/** As large as the cards can be drawn, with no thought for fingers. */
export function pack(count: number, box: Size, widest: number): HandLayout {
  const slots = Math.max(DEALT, count);
  const cardWith = (columns: number) =>
    Math.min(widest, cardIn(box.width / columns, box.height / Math.ceil(slots / columns)));
  const choices = [DEALT, Math.ceil(slots / 2), slots].filter((columns) => columns >= DEALT);
  const columns = choices.reduce((best, next) => (cardWith(next) > cardWith(best) ? next : best));
  const card = cardWith(columns);
  const gap = gapFor(card);
  const cell = { width: Math.min(box.width / columns, card + gap), height: card * TALL + gap };
  const width = Math.max(cell.width * columns, Math.min(box.width, DEALT * TARGET));
  const used = cell.height * Math.ceil(slots / columns);
  const spots = grid(count, columns, cell, card, (width - cell.width * columns) / 2);
  return { width, height: used, used, card, spots, crowded: true };
}

/**
 * The four that were dealt lie in a row, and keep their places. More go below, and all are then drawn smaller; or
 * beside them, where there is no height for that. Only the player's own hand (`slides`) ever closes up to make
 * room, since it cannot gain a card while they may snap.
 */
export function layOutHand(count: number, box: Size, widest: number, slides: boolean): HandLayout {
  const card = Math.min(widest, cardIn(box.width / DEALT - HUDDLE, box.height));
  const pitch = Math.max(TARGET, Math.min(box.width / DEALT, card + gapFor(card) + HUDDLE));
  const tall = Math.max(TARGET, Math.min(box.height, card * TALL + gapFor(pitch)));
  const roomy = { card, crowded: false };

  if (box.height >= 2 * TARGET) {
    const height = Math.min(box.height, Math.max(2 * TARGET, tall * 1.4));
    const cell = { width: pitch, height: height / 2 };
    const extra = Math.max(0, count - DEALT);
    const size = { width: pitch * DEALT, height, used: extra ? height : tall };
    // Only a gift takes a hand past eight, so the second row never closes up in a snap window.
    const below = { ...cell, width: size.width / Math.max(DEALT, extra) };
    const drawn = extra ? Math.min(card, cardIn(below.width, cell.height)) : card;
    const spots = [
      ...grid(count - extra, DEALT, cell, drawn),
      ...grid(extra, extra, below, drawn).map((spot) => ({ ...spot, y: cell.height })),
    ].map((spot) => ({ ...spot, shift: (HUDDLE * (size.width / 2 - spot.x - spot.width / 2)) / pitch }));
    if (below.width >= TARGET && size.width <= box.width) return { ...roomy, ...size, spots };
    return inPlace(pack(count, { width: Math.min(size.width, box.width), height }, widest), size, box);
  }

  const width = Math.min(box.width, slides ? Math.max(2 * DEALT * TARGET, 6 * pitch) : 2 * DEALT * pitch);
  const size = { width, height: tall, used: tall };
  const step = slides ? Math.min(pitch, width / Math.max(DEALT, count)) : pitch;
  if (step < TARGET || step * count > width + 0.01) return inPlace(pack(count, size, widest), size, box);
  const centred = (width - step * DEALT) / 2;
  const left = slides ? Math.min(centred, width - step * count) : Math.min(centred, (width % step) / 2);
  const spots = grid(count, count, { width: step, height: tall }, Math.min(card, cardIn(step, tall)), left);
  return { ...roomy, ...size, spots };
}

/** A hand that has become crowded keeps the mat that it had. */
function inPlace(packed: HandLayout, mat: Size, box: Size): HandLayout {
  const width = Math.min(mat.width, box.width);
  const spots = packed.spots.map((spot) => ({ ...spot, x: spot.x + (width - packed.width) / 2 }));
  return { ...packed, width, height: mat.height, used: Math.max(TARGET, packed.used), spots };
}
