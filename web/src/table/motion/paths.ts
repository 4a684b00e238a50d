import { type Leg, RIFFLE_LEAVES } from "./plan";
import type { Pose } from "./pose";

/** A flying card is drawn this wide, and scaled. */
export const FLYER_WIDTH = 100;
const STEPS = 10;
/** The box round a card that leans in flight, in card widths. */
const LEANING = { width: 1.24, height: 1.56 };

export interface Size {
  width: number;
  height: number;
}

function frame({ x, y, width, degrees }: Pose): Keyframe {
  return { transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${width / FLYER_WIDTH})` };
}

/** Moves a card that is `size` across `by` some way from `at`, but not over the edge of the `room`. */
function bowed(at: number, by: number, size: number, room: number, lift: number): number {
  const inside = Math.min(Math.max(at + by, size / 2), room - size / 2);
  // Its two ends are where the card lies, however near the edge that is.
  return at + (inside - at) * Math.min(1, lift * 4);
}

/** Every card bows to its own left, so the two of a swap pass on opposite sides. */
function arc(from: Pose, to: Pose, swap: boolean, room: Size): Keyframe[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const distance = Math.hypot(dx, dy) || 1;
  const bow = swap ? Math.max(from.width, to.width) * 0.95 : distance * 0.1;
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = step / STEPS;
    const height = Math.sin(along * Math.PI);
    const width = (from.width + (to.width - from.width) * along) * (1 + height * (swap ? 0.25 : 0.12));
    const [x, y] = [from.x + dx * along, from.y + dy * along];
    return frame({
      ...to,
      x: bowed(x, (dy / distance) * bow * height, width * LEANING.width, room.width, height),
      y: bowed(y, (-dx / distance) * bow * height, width * LEANING.height, room.height, height),
      width,
      degrees: from.degrees + (to.degrees - from.degrees) * along + Math.sign(dx) * height * 10,
    });
  });
}

/** The cards part into two packets beside the deck, and fall onto it from each in turn. */
function riffle(from: Pose, to: Pose, leaf: number): Keyframe[] {
  const side = leaf % 2 ? 1 : -1;
  const held = frame({
    ...to,
    x: to.x + side * to.width * 0.55,
    y: to.y - to.width * (0.1 + leaf * 0.025),
    degrees: side * (12 + leaf),
  });
  const falls = 0.4 + (0.45 * leaf) / RIFFLE_LEAVES;
  return [
    { ...frame(from), easing: "ease-out" },
    { ...held, offset: 0.3 },
    { ...held, offset: falls, easing: "ease-in" },
    { ...frame(to), offset: falls + 0.15 },
    frame(to),
  ];
}

export function pathOf(
  leg: Leg,
  from: Pose,
  to: Pose,
  room: Size,
): { keyframes: Keyframe[]; easing: string } {
  if (leg.leaf !== undefined) return { keyframes: riffle(from, to, leg.leaf), easing: "linear" };
  const swap = leg.kind === "swap";
  return {
    keyframes: arc(from, to, swap, room),
    easing: swap ? "ease-in-out" : "cubic-bezier(.3, .1, .25, 1)",
  };
}

const EDGE_ON = { transform: "scaleX(0)" };
const FLAT = { transform: "scaleX(1)" };
const TURN_AWAY = [FLAT, { ...FLAT, offset: 0.1 }, { ...EDGE_ON, offset: 0.28 }, EDGE_ON];
const TURN_UP = [EDGE_ON, { ...EDGE_ON, offset: 0.28 }, { ...FLAT, offset: 0.5 }, FLAT];

/** Starts a flyer on the compositor. The first animation is its journey. It only writes to the page. */
export function fly(flyer: HTMLElement, leg: Leg, from: Pose, to: Pose, room: Size): Animation[] {
  const { keyframes, easing } = pathOf(leg, from, to, room);
  // Dealt cards rest on the hand for a moment, so they must overlap as its own do.
  if (leg.kind === "deal") flyer.style.zIndex = String(to.level);
  const timing = { delay: leg.delay, duration: leg.ms };
  // The view has already taken the card from its place, so its copy waits there. A stack hides it instead.
  const inStack = leg.source === "deck" || leg.leaf !== undefined;
  const seen = keyframes.map((keyframe) => ({ ...keyframe, opacity: 1 }));
  const journey = flyer.animate(seen, { ...timing, easing, fill: inStack ? "forwards" : "both" });

  const [back, face] = flyer.children;
  if (!back || !face || from.faceUp) return [journey];
  const turning = { ...timing, fill: "both" } as const;
  return [journey, back.animate(TURN_AWAY, turning), face.animate(TURN_UP, turning)];
}
