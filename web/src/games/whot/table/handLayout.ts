import type { Size } from "../../../ui/useSize";

/** Where one card lies. Its `width` and `height` are those of the part that no other card covers. */
export interface Spot extends Size {
  x: number;
  y: number;
  degrees: number;
}

export interface HandLayout {
  cardWidth: number;
  /** How far a playable card stands out. A crowded hand has no room for it. */
  lift: number;
  /** More than the box's width when the hand has to scroll. */
  width: number;
  spots: Spot[];
}

const TARGET = 44;
const TALL = 1.4;
const NARROWEST = 48;
/** The corner that holds the number and the shape, in card widths. */
const CORNER = { width: 0.34, height: 0.56 };
/** In card heights. */
const LIFT = 0.07;
const DIP = 0.17;

/** The widest card that leaves each a finger's room and its corner in view. */
function widthFor(count: number, rows: number, box: Size): number {
  const beside = Math.ceil(count / rows) - 1;
  const above = rows - 1;
  return Math.min(
    box.width - beside * TARGET,
    box.width / (1 + beside * CORNER.width),
    (box.height - above * TARGET) / (TALL * (1 + rows * LIFT)),
    box.height / (TALL * (1 + rows * LIFT) + above * CORNER.height),
  );
}

/** Two rows read as one fan when the back row is the longer, and the front one sits in its gaps. */
function longestRow(count: number, rows: number, cardWidth: number, box: Size): number {
  const even = Math.ceil(count / rows);
  const roomy = cardWidth * 1.2 + even * TARGET <= box.width;
  return rows === 2 && count % 2 === 0 && count > 4 && roomy ? even + 1 : even;
}

/** Fans a hand out in one row, or in more when that is the way to keep every card easy to tap. */
export function layOutHand(count: number, box: Size): HandLayout {
  // Rows are curved, so their ends need room to lean and to dip.
  const widest = Math.max(NARROWEST, Math.min(box.width * 0.31, box.height / (TALL * (1 + LIFT + DIP / 2))));
  const mostRows = Math.max(1, 1 + Math.floor((box.height - NARROWEST * TALL) / TARGET));
  const widthIn = (rows: number) => Math.min(rows > 1 ? widest * 0.84 : widest, widthFor(count, rows, box));
  const fits = (rows: number) => NARROWEST + (Math.ceil(count / rows) - 1) * TARGET <= box.width;
  const gains = (rows: number) => widthIn(rows) < widest * 0.7 && widthIn(rows + 1) > widthIn(rows);
  let rows = 1;
  while (rows < mostRows && (!fits(rows) || gains(rows))) rows++;

  const cardWidth = Math.max(NARROWEST, widthIn(rows));
  const cardHeight = cardWidth * TALL;
  const perRow = longestRow(count, rows, cardWidth, box);
  const gaps = Math.max(1, perRow - 1);
  const width = Math.max(box.width, cardWidth + gaps * TARGET);
  const lean = Math.min(cardWidth * 0.3, width - cardWidth - gaps * TARGET);
  const stepX = Math.min(Math.max(TARGET, cardWidth * 0.62), (width - cardWidth - lean) / gaps);

  // A lifted card must still leave a finger's room of the card behind it.
  const spare = box.height - cardHeight - (rows - 1) * TARGET;
  const lift = Math.max(0, Math.min(cardHeight * LIFT, spare / rows));
  const rowGap = Math.max(TARGET, cardHeight * 0.45) + lift;
  const stepY = rows === 1 ? 0 : Math.min(rowGap, (box.height - cardHeight - lift) / (rows - 1));
  const slack = box.height - cardHeight - lift - stepY * (rows - 1);
  const curve = Math.min(1, gaps / 4, lean / (cardWidth * 0.3), slack / (cardHeight * DIP));

  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const column = index % perRow;
    const inRow = Math.min(perRow, count - row * perRow);
    const fromMiddle = column - (inRow - 1) / 2;
    const side = (fromMiddle * 2) / gaps;
    return {
      x: (width - cardWidth) / 2 + fromMiddle * stepX,
      y: lift + slack / 2 + row * stepY + curve * (side * side - 0.8) * cardHeight * 0.1,
      degrees: curve * side * 11,
      width: column === inRow - 1 ? cardWidth : stepX,
      height: row === Math.ceil(count / perRow) - 1 ? cardHeight : stepY - lift,
    };
  });
  return { cardWidth, lift, width, spots };
}
