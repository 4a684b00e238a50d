/** How each game dresses its recap. It is not declared with the game, since a first visit would pay for that. */

import { at, disc, fill, type Pen, stroke } from "./canvas";

export interface Mood {
  /** Its cards, from left to right. A shape is an SVG path in a box of 24 by 24. */
  cards: { index: string; shape: string; ink: string }[];
  /** Patterns the cloth. */
  weave?(pen: Pen, width: number, height: number): void;
  hem: { colour: string; dashes: number[] };
}

const MAROON = "#7d1128";
const RED = "#c2202f";
const BLACK = "#1f1a2b";
export const STAR = "M12 0l3 8.5h9l-7 5.5 2.5 9-7.5-5.5L4.5 23 7 14 0 8.5h9z";

const whot: Mood = {
  cards: [
    { index: "1", shape: "M2 12a10 10 0 1020 0 10 10 0 10-20 0z", ink: MAROON },
    { index: "2", shape: "M12 2l11 19H1z", ink: MAROON },
    { index: "5", shape: "M8 1h8v7h7v8h-7v7H8v-7H1V8h7z", ink: MAROON },
    { index: "14", shape: "M3 3h18v18H3z", ink: MAROON },
  ],
  // The tied rings of adire cloth.
  weave(pen, width, height) {
    for (let x = 0; x <= width; x += 108)
      for (let y = 0; y <= height + 54; y += 108)
        at(pen, { x, y }, () => {
          fill(pen, disc(0, 0, 8), "#c9d6ff14");
          stroke(pen, disc(0, 0, 25), "#c9d6ff10", 6);
          stroke(pen, disc(0, 0, 43), "#c9d6ff0d", 4);
        });
  },
  hem: { colour: "#c9d6ff66", dashes: [16, 14] },
};

const cambio: Mood = {
  cards: [
    {
      index: "A",
      shape: "M12 1C8 7 2 9 2 14c0 5 6 6 9 2l-2 7h6l-2-7c3 4 9 3 9-2 0-5-6-7-10-13z",
      ink: BLACK,
    },
    { index: "A", shape: "M12 22C7 16 1 13 1 8c0-7 9-8 11-1 2-7 11-6 11 1 0 5-6 8-11 14z", ink: RED },
    { index: "A", shape: "M8 9a5 5 0 118 0 5 5 0 11-3 7l2 7H9l2-7a5 5 0 11-3-7z", ink: BLACK },
    { index: "A", shape: "M12 0l9 12-9 12-9-12z", ink: RED },
  ],
  // Art-deco fans in the lower corners.
  weave(pen, width, height) {
    for (const x of [0, width])
      for (let radius = 60; radius < 560; radius += 44) stroke(pen, disc(x, height, radius), "#ffd77c12", 3);
  },
  hem: { colour: "#e6b141aa", dashes: [] },
};

const plain: Mood = {
  cards: Array(4).fill({ index: "", shape: STAR, ink: MAROON }),
  hem: { colour: "#ffffff40", dashes: [] },
};

const MOODS: Record<string, Mood> = { whot, cambio };

export const moodOf = (game: string) => MOODS[game] ?? plain;
