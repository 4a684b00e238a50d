import type { CSSProperties } from "react";
import { WhotCard } from "../../games/whot/art/WhotCard";
import { t } from "../../locales";
import styles from "./Title.module.css";

const SCRIPT = [
  "M0 9C1 2 9 1 9 8v18l8-17 2 17c5-6 8-15 7-23",
  "M33 2v24m0-7c2-8 10-8 10-1v8",
  "M54.5 13.5c-6.5 0-6.5 12.5 0 12.5s6.5-12.5 0-12.5Z",
  "M68 6v16c0 5 4 5 7 1M64 13h10",
].join("");

/** Each coat is the same stroke, a little higher, which gives the letters their depth. */
const COATS = [
  { colour: "#0a102b", width: 8.5, drop: 1.4 },
  { colour: "#9c5a14", width: 4.4, drop: 1.3 },
  { colour: "#ffcd62", width: 4.4, drop: 0 },
  { colour: "#fff1c4", width: 0.9, drop: -0.7 },
];

export function Title() {
  return (
    <h1 className={styles.title}>
      <svg viewBox="-8 -4 88 37" role="img" aria-label={t("solo:title")}>
        <g fill="none" strokeLinecap="round" strokeLinejoin="round">
          {COATS.map(({ colour, width, drop }) => (
            <path
              key={colour}
              d={SCRIPT}
              stroke={colour}
              strokeWidth={width}
              transform={`translate(0 ${drop}) skewX(-10)`}
            />
          ))}
        </g>
      </svg>
    </h1>
  );
}

const CARDS = ["circle-1", "triangle-2", "cross-5", "square-14", "star-8", "whot"];

/** One special card of each shape, and a Whot. */
export function Fan() {
  return (
    <div className={styles.fan} aria-hidden="true">
      {CARDS.map((card, index) => (
        <div key={card} style={{ "--place": index - (CARDS.length - 1) / 2 } as CSSProperties}>
          <WhotCard card={card} />
        </div>
      ))}
    </div>
  );
}
