/** Draws a recap: a heading, the winner, the scores and the moments, from top to bottom. */

import { isolate } from "../../locales";
import { at, blend, centred, disc, fill, type Pen, roundedBox, stroke, write } from "./canvas";
import type { Art, Likeness } from "./Models";
import type { Moment } from "./moments";
import { type Mood, STAR } from "./moods";
import type { Summary } from "./summary";

const WIDTH = 1080;
/** Four by five, which chat apps show uncropped. With more than six players it grows. */
const HEIGHT = 1350;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
const HEADING = 150;
/** The height of the winner's portrait, which is scaled to the room that the scores leave. */
const PORTRAIT = 320;
const HEADLINE = 175;
const BOARD_HEAD = 62;
const MOMENT = 102;
const MEDALS = ["#ffc24b", "#d5cfdf", "#eaa878"];
const CROWN = "M4 19L1.5 7l6 4.5L12 3l4.5 8.5 6-4.5L20 19z";

const ICONS: Record<Moment["kind"], string> = {
  sweep: "M5 18L3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z",
  comeback: "M3 18l6-6 4 3 8-9M15 6h6v6",
  streak: "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2.5-5 .5 2 1 2 1.5 2 0-3 0-6 2-9z",
  close: "M2 12h7M6 8l4 4-4 4M22 12h-7M18 8l-4 4 4 4",
  low: "M4 20L15 9M7 17C6 9 11 4 20 4c0 9-5 14-13 13z",
  shared: "M5 9h14M5 15h14",
  knockout: "M6 6l12 12M18 6L6 18",
  heavy: "M7 10h10l3 10H4zM12 10a3 3 0 100-6 3 3 0 000 6z",
  latest: "M6 21V4h13l-3 4.5 3 4.5H6",
};

export function drawPicture(summary: Summary, art: Art, mood: Mood): HTMLCanvasElement {
  const { rows, moments } = summary;
  const row = Math.max(58, Math.min(88, 300 / rows.length));
  const board = BOARD_HEAD + rows.length * row + 12;
  const foot = moments.length * MOMENT + 76;
  const height = Math.max(HEIGHT, Math.ceil(HEADING + PORTRAIT * 0.9 + HEADLINE + board + foot));
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No canvas to draw on");

  const boardTop = height - foot - board;
  const room = boardTop - HEADLINE - HEADING;
  const portrait = {
    x: WIDTH / 2,
    y: HEADING + room * 0.52,
    scale: Math.min(1.2, room / PORTRAIT),
  };
  drawCloth(pen, art, mood, portrait.y);
  drawHeading(pen, summary, art);
  at(pen, portrait, () => drawPortrait(pen, summary, art, mood));
  at(pen, { x: WIDTH / 2, y: boardTop - HEADLINE }, () => drawHeadline(pen, summary, art));
  at(pen, { x: MARGIN, y: boardTop }, () => drawBoard(pen, summary, art, row, board));
  for (const [n, moment] of moments.entries())
    at(pen, { x: MARGIN, y: height - foot + 22 + (n + 0.5) * MOMENT }, () => drawMoment(pen, moment, art));
  return canvas;
}

function drawCloth(pen: Pen, { token }: Art, { weave, hem }: Mood, lampY: number): void {
  const { height } = pen.canvas;
  const lamp = pen.createRadialGradient(WIDTH / 2, lampY, 200, WIDTH / 2, lampY, height * 0.85);
  pen.fillStyle = blend(lamp, token("cloth"), token("cloth-deep"));
  pen.fillRect(0, 0, WIDTH, height);
  weave?.(pen, WIDTH, height);
  for (let degrees = 0; degrees < 360; degrees += 20)
    at(pen, { x: WIDTH / 2, y: lampY, degrees }, () => {
      // Gold laid over blue would be grey, so the rays brighten the cloth instead.
      pen.globalCompositeOperation = "overlay";
      const light = blend(pen.createLinearGradient(0, 0, 0, -600), "#fff4d2e0", "#fff4d200");
      fill(pen, new Path2D("M0 0l-50-600h100z"), light);
    });
  pen.setLineDash(hem.dashes);
  stroke(pen, roundedBox(24, 24, WIDTH - 48, height - 48, 36), hem.colour, 3);
  pen.setLineDash([]);
}

function drawHeading(pen: Pen, { game, terms, date }: Summary, { logo, token }: Art): void {
  pen.drawImage(logo, MARGIN, 58, 290, (290 * logo.height) / logo.width);
  const right = { x: WIDTH - MARGIN, width: 600, align: "right" } as const;
  write(pen, `${game} · ${terms}`, { ...right, y: 78, size: 34, colour: token("text") });
  write(pen, date, { ...right, y: 120, size: 28, weight: 500, colour: token("text") });
}

/** Where each shape of confetti lies to the right of the winner, with its size and its turn. The left mirrors it. */
const CONFETTI = [
  [376, -84, 1.3, 20],
  [384, 84, 0.9, -30],
  [300, -122, 0.7, 45],
  [346, 140, 0.6, 10],
] as const;

function drawPortrait(pen: Pen, { heroes }: Summary, art: Art, { cards }: Mood): void {
  const gold = art.token("gold");
  for (const side of [-1, 1])
    for (const [n, [x, y, scale, degrees]] of CONFETTI.entries()) {
      const shape = cards[side < 0 ? n : 3 - n]?.shape ?? STAR;
      at(pen, { x: side * x, y: y + side * 9, scale, degrees }, () =>
        fill(pen, centred(n ? shape : STAR), n % 2 ? art.token("text") : gold),
      );
    }
  // Several heroes need the room that the cards would take.
  if (heroes.length < 3)
    for (const n of [0, 1, 3, 2]) {
      const [side, out] = [Math.sign(n - 1.5), Math.abs(n - 1.5) - 0.5];
      const x = side * (96 + 58 * heroes.length + 100 * out);
      at(pen, { x, y: 4 + 30 * out, degrees: side * (12 + 13 * out) }, () =>
        drawCard(pen, cards[n], side, art),
      );
    }
  const radius = Math.min(heroes.length > 1 ? 84 : 116, 350 / heroes.length);
  for (const [n, { id }] of heroes.entries()) {
    const x = (n - (heroes.length - 1) / 2) * radius * 1.95;
    at(pen, { x, y: 10, scale: radius / 100 }, () => {
      fill(pen, disc(0, 8, 112), "#0005");
      fill(pen, disc(0, 0, 110), blend(pen.createLinearGradient(0, -110, 0, 110), "#ffe9ad", "#f0a02a"));
      drawAvatar(pen, art.avatars.get(id), art);
      at(pen, { x: 34, y: -116, scale: 4.2, degrees: 16 }, () => {
        stroke(pen, centred(CROWN), art.token("on-gold"), 2.4);
        fill(pen, centred(CROWN), gold);
        fill(pen, disc(0, 2, 1.9), art.token("maroon"));
      });
    });
  }
}

/** Its index is in the corner that shows. */
function drawCard(pen: Pen, card: Mood["cards"][number] | undefined, side: number, { token }: Art): void {
  if (!card) return;
  fill(pen, roundedBox(-75, -101, 150, 210, 15), "#0004");
  fill(pen, roundedBox(-72, -101, 144, 202, 12), token("paper"));
  const corner = { x: side * 44, y: -74, width: 38, align: "center" } as const;
  write(pen, card.index, { ...corner, size: 32, colour: card.ink });
  at(pen, { x: side * 12, y: 8, scale: 3.2 }, () => fill(pen, centred(card.shape), card.ink));
}

/** With a radius of 100. */
function drawAvatar(pen: Pen, likeness: Likeness | undefined, { token }: Art): void {
  if (!likeness) return;
  const chip = disc(0, 0, 100);
  fill(pen, chip, likeness.colour);
  if (likeness.face) {
    pen.save();
    pen.clip(chip);
    pen.drawImage(likeness.face, -100, -100, 200, 200);
    pen.restore();
    return;
  }
  fill(pen, chip, blend(pen.createLinearGradient(0, -100, 0, 20), "#fff6", "#fff0"));
  const middle = { x: 0, y: 0, width: 150, align: "center" } as const;
  write(pen, likeness.initial, { ...middle, size: 104, weight: 900, colour: token("ink") });
}

function drawHeadline(pen: Pen, { names, feat }: Summary, { token }: Art): void {
  const middle = { x: 0, width: INNER, align: "center" } as const;
  Object.assign(pen, { shadowColor: "#0008", shadowOffsetY: 5 });
  write(pen, names, { ...middle, y: 56, size: 92, weight: 900, colour: token("gold"), wraps: true });
  pen.shadowOffsetY = 3;
  write(pen, feat, { ...middle, y: 132, size: 42, colour: token("text") });
}

function drawBoard(pen: Pen, summary: Summary, art: Art, rowHeight: number, height: number): void {
  const [ink, soft] = [art.token("ink"), "#6b5d73"];
  const right = INNER - 36;
  fill(pen, roundedBox(0, 8, INNER, height, 28), "#0005");
  fill(pen, roundedBox(0, 0, INNER, height, 28), art.token("paper"));
  const heading = { y: 35, width: 420, size: 27, weight: 700, colour: soft };
  write(pen, summary.after, { ...heading, x: 32 });
  write(pen, summary.counted, { ...heading, x: right, align: "right" });

  const size = 14 + rowHeight * 0.36;
  const radius = rowHeight * 0.4;
  for (const [n, { member, place, note, score }] of summary.rows.entries()) {
    const top = BOARD_HEAD + n * rowHeight;
    const y = top + rowHeight / 2;
    if (summary.heroes.includes(member))
      fill(pen, roundedBox(12, top + 1, INNER - 24, rowHeight - 2, 18), "#ffe7ad");
    else if (!summary.heroes.some((hero) => hero === summary.rows[n - 1]?.member))
      stroke(pen, new Path2D(`M32 ${top}H${right}`), "#22172b1c", 2);
    const medal = MEDALS[place - 1];
    if (medal) fill(pen, disc(54, y, 22), medal);
    write(pen, String(place), { x: 54, y, width: 36, size: 27, colour: ink, align: "center" });
    at(pen, { x: 94 + radius, y, scale: radius / 100 }, () =>
      drawAvatar(pen, art.avatars.get(member.id), art),
    );

    const inWords = Number.isNaN(Number(score));
    const figure = { x: right, y, width: 300, align: "right", colour: ink } as const;
    let edge =
      right -
      24 -
      write(pen, score, { ...figure, size: inWords ? 28 : size + 4, weight: inWords ? 700 : 900 });
    if (note)
      edge -= 20 + write(pen, note, { ...figure, x: edge, width: 220, size: 25, weight: 500, colour: soft });
    const x = 112 + 2 * radius;
    write(pen, isolate(member.name), { x, y, width: edge - x, size, colour: ink });
  }
}

function drawMoment(pen: Pen, { kind, title, text }: Summary["moments"][number], { token }: Art): void {
  fill(pen, disc(54, 0, 38), token("gold"));
  at(pen, { x: 54, y: 0, scale: 2.1 }, () => stroke(pen, centred(ICONS[kind]), token("on-gold"), 2.2));
  const line = { x: 114, width: INNER - 124 };
  write(pen, title, { ...line, y: -21, size: 28, colour: token("gold") });
  write(pen, text, { ...line, y: 18, size: 34, weight: 600, colour: token("text") });
}
