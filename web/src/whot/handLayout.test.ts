import { describe, expect, it } from "vitest";
import { layOutHand } from "./handLayout";

const BOXES = {
  phone: { width: 344, height: 214 },
  "phone on its side": { width: 616, height: 126 },
  desktop: { width: 1100, height: 220 },
};

describe.each(Object.entries(BOXES))("a hand on a %s", (_, box) => {
  it("leaves 44 px of each card to tap, up to 25 cards", () => {
    for (let count = 1; count <= 25; count++) {
      for (const spot of layOutHand(count, box).spots) {
        expect(Math.min(spot.width, spot.height), `${count} cards`).toBeGreaterThan(43.99);
      }
    }
  });

  it("stays in its box, even with the whole deck", () => {
    for (let count = 1; count <= 60; count++) {
      const { cardWidth, spots } = layOutHand(count, box);
      expect(spots).toHaveLength(count);
      for (const { x, y } of spots) {
        expect(Math.min(x, y)).toBeGreaterThan(-0.01);
        expect(x + cardWidth).toBeLessThan(box.width + 0.01);
        expect(y + cardWidth * 1.4).toBeLessThan(box.height + 0.01);
      }
    }
  });
});
