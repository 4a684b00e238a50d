import { expect, it } from "vitest";
import { FLYER_WIDTH, pathOf } from "./paths";

const ROOM = { width: 360, height: 596 };
const SWAP = { kind: "swap", source: "0.0", target: "1.0", card: null, delay: 0, ms: 1200 };
const at = (x: number, y: number) => ({ x, y, width: 76, degrees: 0, faceUp: false, level: 0 });

it.each([
  [at(48, 440), at(48, 80)],
  [at(312, 80), at(312, 440)],
  [at(48, 60), at(312, 60)],
])("keeps a swap along an edge on the table", (from, to) => {
  for (const { transform } of pathOf(SWAP, from, to, ROOM).keyframes) {
    const [x = NaN, y = NaN, , scale = NaN] =
      String(transform)
        .match(/-?[\d.]+(e-\d+)?/g)
        ?.map(Number) ?? [];
    const half = (scale * FLYER_WIDTH) / 2;
    expect(Math.min(x - half, ROOM.width - x - half, y - half * 1.4)).toBeGreaterThanOrEqual(0);
  }
});
