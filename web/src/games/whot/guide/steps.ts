import type { Step } from "../../../table/guide/script";
import "./text";

export const steps: Step[] = [
  { say: "whotGuide:shape", tap: [{ card: "circle-7" }] },
  { say: "whotGuide:market", tap: [{ place: "deck" }] },
  { say: "whotGuide:number", tap: [{ card: "cross-14" }] },
  { say: "whotGuide:holdOn", tap: [{ card: "cross-1" }] },
  { say: "whotGuide:pickTwo", tap: [{ card: "cross-2" }] },
  { say: "whotGuide:pickThree", tap: [{ card: "cross-5" }] },
  { say: "whotGuide:whot", tap: [{ card: "whot" }, { name: "whot:shapes.star" }] },
  { say: "whotGuide:lastCard", tap: [{ name: "whot:lastCard" }] },
  { say: "whotGuide:win", tap: [{ card: "star-4" }] },
  { say: "whotGuide:end" },
];
