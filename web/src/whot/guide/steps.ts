import type { Step } from "../../table/guide/script";
import "./text";

export const steps: Step[] = [
  { say: "whotGuide:aim", show: [{ place: "0" }] },
  { say: "whotGuide:shape", tap: [{ card: "circle-7" }] },
  { say: "whotGuide:number", tap: [{ card: "square-3" }] },
  { say: "whotGuide:market", tap: [{ place: "deck" }] },
  { say: "whotGuide:holdOn", tap: [{ card: "cross-1" }] },
  { say: "whotGuide:pickTwo", tap: [{ card: "cross-2" }] },
  { say: "whotGuide:whot", tap: [{ card: "whot" }, { name: "whot:shapes.star" }] },
  { say: "whotGuide:lastCard", tap: [{ name: "whot:lastCard" }] },
  { say: "whotGuide:win", tap: [{ card: "star-4" }] },
  { say: "whotGuide:end" },
];
