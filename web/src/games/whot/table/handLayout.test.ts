import { describe, expect, it } from "vitest";
import { layOutHand } from "./handLayout";

const BOXES = {
  phone: { width: 344, height: 204 },
  "phone on its side": { width: 624, height: 123 },
  desktop: { width: 910, height: 250 },
};

describe.each(Object.entries(BOXES))("a hand on a %s", (_, box) => {
  it("leaves 44 px of each card to tap, even behind a lifted card", () => {
    for (let count = 1; count <= 60; count++) {
      const { spots, lift } = layOutHand(count, box);
      for (const spot of spots) {
        expect(Math.min(spot.width, spot.height), `${count} cards`).toBeGreaterThan(43.99);
        expect(spot.y - lift).toBeGreaterThan(-0.01);
      }
    }
  });

  it("holds 25 cards without scrolling, and lifts those of an ordinary hand", () => {
    for (let count = 1; count <= 25; count++) expect(layOutHand(count, box).width).toBeCloseTo(box.width);
    for (let count = 1; count <= 12; count++) expect(layOutHand(count, box).lift).toBeGreaterThan(4);
  });

  it("keeps even the whole deck within its height and the width that it scrolls", () => {
    for (let count = 1; count <= 60; count++) {
      const { cardWidth, width, spots } = layOutHand(count, box);
      expect(spots).toHaveLength(count);
      for (const { x, y } of spots) {
        expect(x).toBeGreaterThan(-0.01);
        expect(x + cardWidth).toBeLessThan(width + 0.01);
        expect(y + cardWidth * 1.4).toBeLessThan(box.height + 0.01);
      }
    }
  });
});
