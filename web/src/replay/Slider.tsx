import type { CSSProperties } from "react";
import styles from "./Slider.module.css";
import { t } from "./text";

interface Props {
  step: number;
  last: number;
  onChange(step: number): void;
}

export function Slider({ step, last, onChange }: Props) {
  const sizes = { "--along": `${(100 * step) / (last || 1)}%`, "--digits": String(last).length };
  return (
    <div className={styles.slider} style={sizes as CSSProperties}>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={t("replay:controls.slider")}
        aria-valuetext={t("replay:controls.position", { step, last })}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span aria-hidden>
        <b>{step}</b> / {last}
      </span>
    </div>
  );
}
