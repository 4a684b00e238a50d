/** What a canvas lacks, at least in the oldest browsers that we support. */

export type Pen = CanvasRenderingContext2D;

export interface Lettering {
  x: number;
  /** The middle of the text, however many lines it takes. */
  y: number;
  width: number;
  size: number;
  colour: string;
  weight?: number;
  align?: CanvasTextAlign;
  /** It may take a second line, which makes both smaller. */
  wraps?: boolean;
}

/** Below this share of its size, text is narrowed instead. */
const SMALLEST = 0.55;
const WRAPPED = 0.7;

/** Writes all of `text` within its width, and gives the width that it took. */
export function write(pen: Pen, text: string, lettering: Lettering): number {
  const { x, y, width, size, colour, weight = 800, align = "left", wraps = false } = lettering;
  const family = getComputedStyle(document.body).fontFamily;
  const widthAt = (pixels: number, lines: string[]) => {
    pen.font = `${weight} ${pixels}px ${family}`;
    return Math.max(...lines.map((line) => pen.measureText(line).width));
  };
  const lines = wraps && widthAt(size * WRAPPED, [text]) > width ? halves(text) : [text];
  const largest = lines.length > 1 ? size * WRAPPED : size;
  const fitted = Math.max(largest * SMALLEST, largest * Math.min(1, width / widthAt(largest, lines)));
  const taken = widthAt(Math.floor(fitted), lines);
  Object.assign(pen, { fillStyle: colour, textAlign: align });
  // Browsers disagree on where the "middle" baseline is.
  const first = y + fitted * (0.35 - 0.55 * (lines.length - 1));
  for (const [n, line] of lines.entries()) pen.fillText(line, x, first + n * fitted * 1.1, width);
  return Math.min(width, taken);
}

/** Two lines, as even as may be. An isolated name is never broken, since each half would lose its direction. */
export function halves(text: string): string[] {
  const words = text.match(/(?:\u2068[^\u2069]*\u2069|\S)+/g) ?? [];
  const splits = words
    .slice(1)
    .map((_, n) => [words.slice(0, n + 1).join(" "), words.slice(n + 1).join(" ")]);
  const longer = (lines: string[]) => Math.max(...lines.map((line) => line.length));
  return splits.sort((a, b) => longer(a) - longer(b))[0] ?? [text];
}

export function roundedBox(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const box = new Path2D();
  box.moveTo(x + radius, y);
  box.arcTo(x + width, y, x + width, y + height, radius);
  box.arcTo(x + width, y + height, x, y + height, radius);
  box.arcTo(x, y + height, x, y, radius);
  box.arcTo(x, y, x + width, y, radius);
  box.closePath();
  return box;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const circle = new Path2D();
  circle.arc(x, y, radius, 0, 2 * Math.PI);
  return circle;
}

export function fill(pen: Pen, path: Path2D, paint: Pen["fillStyle"]): void {
  pen.fillStyle = paint;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, paint: string, lineWidth: number): void {
  Object.assign(pen, { strokeStyle: paint, lineWidth, lineCap: "round", lineJoin: "round" });
  pen.stroke(path);
}

export function blend(gradient: CanvasGradient, from: string, to: string): CanvasGradient {
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

/** Draws about a new origin, and puts the pen back as it was. */
export function at(
  pen: Pen,
  place: { x: number; y: number; scale?: number; degrees?: number },
  draw: () => void,
) {
  const { x, y, scale = 1, degrees = 0 } = place;
  pen.save();
  pen.translate(x, y);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** An SVG path in a box of 24 by 24, with the origin at its middle. */
export function centred(path: string): Path2D {
  const moved = new Path2D();
  moved.addPath(new Path2D(path), new DOMMatrix([1, 0, 0, 1, -12, -12]));
  return moved;
}
