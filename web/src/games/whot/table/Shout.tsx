import { firstText } from "../../../locales";
import { Burst, type BurstTone } from "../../../table/motion/Burst";
import { ShapeIcon } from "../art/ShapeMark";
import { SHAPES } from "../cards";
import type { Call } from "./calls";
import styles from "./Shout.module.css";
import { CALL_MS } from "./useCalls";

const TONES: Partial<Record<Call["kind"], BurstTone>> = {
  "pick-two": "danger",
  "pick-three": "danger",
  "general-market": "danger",
  forget: "danger",
  "special-last": "danger",
  "hold-on": "calm",
  suspension: "calm",
  cancel: "calm",
  reshuffle: "calm",
};

/** A call, bursting beside the pile so that the card that caused it stays in view. */
export function Shout({ call: { kind, count, shape }, by }: { call: Call; by?: string }) {
  const named = SHAPES.find((one) => one === shape);
  const words = firstText([`whot:calls.${kind}`], "", {
    count: count ?? undefined,
    shape: firstText([`whot:shapeWords.${named}`], ""),
  });
  return (
    <div className={styles.shout} data-long={words.length > 16 || /\S{9}/.test(words)}>
      <Burst by={by} tone={TONES[kind]} ms={CALL_MS}>
        <span className={styles.words}>
          {words}
          {named && <ShapeIcon shape={named} />}
        </span>
      </Burst>
    </div>
  );
}
