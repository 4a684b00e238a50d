import type { CambioView, RoundView } from "../../../net/messages";
import type { Frame, Script, Step } from "../../../table/lesson/script";
import frames from "./frames.json";

const PUT_DOWN: Omit<Step, "say"> = { tap: [{ name: "cambio:putDown" }], putsDown: true };

const steps: Step[] = [
  { say: "cambio:lesson.look", tap: [{ place: "0.2" }, { place: "0.3" }] },
  { say: "cambio:lesson.remember", ...PUT_DOWN },
  { say: "cambio:lesson.draw", tap: [{ place: "deck" }] },
  { say: "cambio:lesson.replace", tap: [{ place: "0.2" }] },
  { say: "cambio:lesson.snap", tap: [{ place: "0.3" }] },
  { say: "cambio:lesson.snapped", playsOn: true },
  { say: "cambio:lesson.drawAgain", tap: [{ place: "deck" }] },
  { say: "cambio:lesson.discard", tap: [{ name: "cambio:discard" }] },
  { say: "cambio:lesson.ability", tap: [{ place: "0.0" }] },
  { say: "cambio:lesson.seen", ...PUT_DOWN },
  { say: "cambio:lesson.call", tap: [{ name: "cambio:call" }] },
  { say: "cambio:lesson.end" },
];

const SLOTS = [0, 1, 2, 3];
const recorded = { frames: frames as Frame[], steps };

/**
 * The table asks for any two cards at the first look, so any two will do. The learner's cards are still
 * unseen, and are laid out again with the record's third and fourth where they tapped.
 */
function around(move: string): Script | undefined {
  const looked = /^0 look 0\.(\d) 0\.(\d)$/.exec(move)?.slice(1).map(Number);
  if (!looked) return;
  const movedTo = [...SLOTS.filter((slot) => !looked.includes(slot)), ...looked];
  const renamed = JSON.stringify(recorded).replace(/\b0\.(\d)\b/g, (_, slot) => `0.${movedTo[slot]}`);
  const script: Script = JSON.parse(renamed);
  for (const { update } of script.frames) {
    const { slots, hands } = (update.round as RoundView).view as CambioView;
    for (const own of [slots[0], hands?.[0]] as (unknown[] | undefined)[]) {
      own?.splice(0, SLOTS.length, ...SLOTS.map((slot) => own[movedTo.indexOf(slot)]));
    }
  }
  return script;
}

export default { ...recorded, around } satisfies Script;
