import type { CambioView, RoundView } from "../../../net/messages";
import type { Frame, Script } from "../../../table/guide/script";
import frames from "./frames.json";
import { steps } from "./steps";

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

export const script: Script = { ...recorded, around };
