import type { Step } from "../../../table/guide/script";
import "./text";

const PUT_DOWN: Omit<Step, "say"> = { tap: [{ name: "cambio:putDown" }], putsDown: true };

export const steps: Step[] = [
  { say: "cambioGuide:look", tap: [{ place: "0.2" }, { place: "0.3" }] },
  { say: "cambioGuide:remember", ...PUT_DOWN },
  { say: "cambioGuide:draw", tap: [{ place: "deck" }] },
  { say: "cambioGuide:replace", tap: [{ place: "0.2" }] },
  { say: "cambioGuide:snap", tap: [{ place: "0.3" }] },
  { say: "cambioGuide:snapped", playsOn: true },
  { say: "cambioGuide:drawAgain", tap: [{ place: "deck" }] },
  { say: "cambioGuide:discard", tap: [{ name: "cambio:discard" }] },
  { say: "cambioGuide:ability", tap: [{ place: "0.0" }] },
  { say: "cambioGuide:seen", ...PUT_DOWN },
  { say: "cambioGuide:call", tap: [{ name: "cambio:call" }] },
  { say: "cambioGuide:end" },
];
