export interface Size {
  width: number;
  height: number;
}

/** Where one card lies. Its `width` and `height` are those of the part that no other card covers. */
export interface Spot extends Size {
  x: number;
  y: number;
  degrees: number;
}

export interface HandLayout {
  cardWidth: number;
  spots: Spot[];
}

const TARGET = 44;
const TALL = 1.4;
const NARROWEST = 56;
/** The corner that holds the number and the shape, in card widths. */
const CORNER = { width: 0.34, height: 0.56 };

/** The widest card that leaves each a finger's room and its corner in view. */
function widthFor(count: number, rows: number, box: Size): number {
  const beside = Math.ceil(count / rows) - 1;
  const above = rows - 1;
  return Math.min(
    box.width - beside * TARGET,
    box.width / (1 + beside * CORNER.width),
    (box.height - above * TARGET) / TALL,
    box.height / (TALL + above * CORNER.height),
  );
}

/** Fans a hand out in one row, or in more when that is the way to keep every card easy to tap. */
export function layOutHand(count: number, box: Size): HandLayout {
  // A lone row is curved, so its ends need room to lean and to dip.
  const widest = Math.min(box.width * 0.31, (box.height * 0.88) / TALL);
  const mostRows = Math.max(1, 1 + Math.floor((box.height - NARROWEST * TALL) / TARGET));
  const widthIn = (rows: number) => Math.min(widest, widthFor(count, rows, box));
  let rows = 1;
  while (rows < mostRows && widthIn(rows) < widest * 0.7 && widthIn(rows + 1) > widthIn(rows)) rows++;

  const cardWidth = Math.min(widest, Math.max(NARROWEST, widthIn(rows)));
  const cardHeight = cardWidth * TALL;
  const perRow = Math.ceil(count / rows);
  const gaps = Math.max(1, perRow - 1);
  const spare = box.width - cardWidth - gaps * TARGET;
  const lean = rows === 1 ? Math.max(0, Math.min(cardWidth * 0.2, spare)) : 0;
  const stepX = Math.min(cardWidth * 0.78, (box.width - cardWidth - lean) / gaps);
  const stepY = rows === 1 ? 0 : Math.min(cardHeight * 0.62, (box.height - cardHeight) / (rows - 1));
  const top = (box.height - cardHeight - stepY * (rows - 1)) / 2;
  const curve = Math.min(1, gaps / 4) * (lean / (cardWidth * 0.2 || 1));

  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const column = index % perRow;
    const inRow = Math.min(perRow, count - row * perRow);
    const fromMiddle = column - (inRow - 1) / 2;
    const side = (fromMiddle * 2) / gaps;
    return {
      x: (box.width - cardWidth) / 2 + fromMiddle * stepX,
      y: top + row * stepY + curve * (side * side - 0.5) * cardHeight * 0.07,
      degrees: curve * side * 7,
      width: column === inRow - 1 ? cardWidth : stepX,
      height: row === Math.ceil(count / perRow) - 1 ? cardHeight : stepY,
    };
  });
  return { cardWidth, spots };
}
