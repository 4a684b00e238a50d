import { pathOf, type Size } from "./paths";
import type { Leg } from "./plan";
import type { Pose } from "./pose";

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
