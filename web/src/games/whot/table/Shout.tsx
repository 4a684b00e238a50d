import { useState } from "react";
import { firstText } from "../../../locales";
import { Burst, type BurstTone } from "../../../table/motion/Burst";
import { useTempo } from "../../../table/pace/tempo";
import { useTimeout } from "../../../ui/timing";
import { ShapeIcon } from "../art/ShapeMark";
import { SHAPES } from "../cards";
import type { Call } from "./calls";
import styles from "./Shout.module.css";
import { callMs } from "./useCalls";

const TONES: Partial<Record<Call["kind"], BurstTone>> = {
  "pick-two": "danger",
  "pick-three": "danger",
  "general-market": "danger",
  forget: "danger",
  "special-last": "danger",
  "hold-on": "calm",
  suspension: "calm",
  cancel: "calm",
  block: "calm",
  reshuffle: "calm",
};

/** Their count is how many times over they apply. */
const REPEATED: Call["kind"][] = ["hold-on", "suspension", "general-market"];

/** A pick is called by its running total. */
function wordsOf({ kind, count, shape }: Call): string {
  const values = { count: count ?? undefined, shape: firstText([`whot:shapeWords.${shape}`], "") };
  const isPick = kind === "pick-two" || kind === "pick-three";
  const totals = isPick && count ? [`whot:picks.${count}`, "whot:picks.more"] : [];
  return firstText([...totals, `whot:calls.${kind}`], "", values);
}

/** A call, bursting beside the pile so that the card that caused it stays in view. */
export function Shout({ call, by }: { call: Call; by?: string }) {
  const { kind, count, shape, wait = 0 } = call;
  const tempo = useTempo();
  const [due, setDue] = useState(!wait);
  useTimeout(due ? null : wait * tempo, call, () => setDue(true));
  if (!due) return null;

  const named = SHAPES.find((one) => one === shape);
  const words = wordsOf(call);
  return (
    <div className={styles.shout} data-long={words.length > 16 || /\S{9}/.test(words)}>
      <Burst by={by} tone={TONES[kind]} ms={callMs(tempo)}>
        <span className={styles.words}>
          {words}
          {count && REPEATED.includes(kind) ? <span className={styles.times}> ×{count}</span> : null}
          {named && <ShapeIcon shape={named} />}
        </span>
      </Burst>
    </div>
  );
}
