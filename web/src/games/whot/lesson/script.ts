import type { Frame, Script, Step } from "../../../table/lesson/script";
import frames from "./frames.json";

const steps: Step[] = [
  { say: "whot:lesson.shape", tap: [{ card: "circle-7" }] },
  { say: "whot:lesson.market", tap: [{ place: "deck" }] },
  { say: "whot:lesson.number", tap: [{ card: "cross-14" }] },
  { say: "whot:lesson.holdOn", tap: [{ card: "cross-1" }] },
  { say: "whot:lesson.pickTwo", tap: [{ card: "cross-2" }] },
  { say: "whot:lesson.pickThree", tap: [{ card: "cross-5" }] },
  { say: "whot:lesson.whot", tap: [{ card: "whot" }, { name: "whot:shapes.star" }] },
  { say: "whot:lesson.lastCard", tap: [{ name: "whot:lastCard" }] },
  { say: "whot:lesson.win", tap: [{ card: "star-4" }] },
  { say: "whot:lesson.end" },
];

export default { frames: frames as Frame[], steps } satisfies Script;
