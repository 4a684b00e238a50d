import type { Size } from "../../ui/useSize";

const TALL = 1.4;
const WIDEST = 150;
/** The corner that holds the number and the shape, in card widths. */
const CORNER = { width: 0.38, height: 0.56 };

/** Lays a whole hand out to be read: as large as leaves every card's corner in view. */
export function layOutReveal(count: number, box: Size) {
  const widthIn = (rows: number) =>
    Math.min(
      WIDEST,
      box.width / (1 + (Math.ceil(count / rows) - 1) * CORNER.width),
      box.height / (TALL + (rows - 1) * CORNER.height),
    );
  const rows = [1, 2, 3, 4].reduce((best, next) => (widthIn(next) > widthIn(best) * 1.15 ? next : best));
  const cardWidth = widthIn(rows);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 1.06, (box.width - cardWidth) / Math.max(1, perRow - 1));
  const left = (box.width - cardWidth - step * (perRow - 1)) / 2;
  const spots = Array.from({ length: count }, (_, index) => ({
    x: left + (index % perRow) * step,
    y: Math.floor(index / perRow) * cardWidth * CORNER.height,
  }));
  return { cardWidth, spots };
}
