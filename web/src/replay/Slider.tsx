import type { CSSProperties } from "react";
import { t } from "../locales";
import styles from "./Slider.module.css";

interface Props {
  step: number;
  last: number;
  /** The steps of the costly moves. */
  marks: number[];
  onChange(step: number): void;
}

export function Slider({ step, last, marks, onChange }: Props) {
  const sizes = { "--along": `${(100 * step) / (last || 1)}%`, "--digits": String(last).length };
  const position = t("replay:controls.position", { step, last });
  return (
    <div className={styles.slider} style={sizes as CSSProperties}>
      <div className={styles.track}>
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t("replay:controls.slider")}
          aria-valuetext={marks.includes(step) ? t("replay:review.costly", { position }) : position}
          onChange={(event) => onChange(event.target.valueAsNumber)}
        />
        {marks.map((mark) => (
          <i key={mark} data-mark={mark} style={{ "--at": mark / last } as CSSProperties} />
        ))}
      </div>
      <span aria-hidden>
        <b>{step}</b> / {last}
      </span>
    </div>
  );
}
