import { type ReactNode, useId } from "react";
import { LanguagePicker } from "./LanguagePicker";
import styles from "./Night.module.css";

interface Props {
  /** With this the page has a top row, which ends with the choice of language. */
  corner?: ReactNode;
  children?: ReactNode;
}

/** The backdrop of every page away from the table. */
export function Night({ corner, children }: Props) {
  return (
    <main className={styles.night} data-corners={Boolean(corner)}>
      <Lights />
      {corner && (
        <div className={styles.corners}>
          {corner}
          <LanguagePicker />
        </div>
      )}
      {children}
    </main>
  );
}

const SPAN = 380;
const SAG = 64;
const BULBS = ["#ffd77c", "#ff9c8a", "#ffe9b8", "#7fd6c2", "#ffd77c", "#f79ac0"];

/** A string of party lights, repeated across any width. */
function Lights() {
  const swag = useId();
  return (
    <svg className={styles.lights} aria-hidden="true">
      <pattern
        id={swag}
        x="50%"
        width={SPAN}
        height="80"
        patternUnits="userSpaceOnUse"
        patternTransform={`translate(${SPAN / 2})`}
      >
        <path d={`M0 0Q${SPAN / 2} ${SAG} ${SPAN} 0`} fill="none" stroke="#6b5480" strokeWidth="1.5" />
        {BULBS.map((colour, index) => {
          const along = (index + 0.5) / BULBS.length;
          return (
            <g key={along} transform={`translate(${along * SPAN} ${2 * SAG * along * (1 - along)})`}>
              <radialGradient id={`${swag}-${index}`}>
                <stop stopColor={colour} stopOpacity="0.55" />
                <stop offset="0.45" stopColor={colour} stopOpacity="0.14" />
                <stop offset="1" stopColor={colour} stopOpacity="0" />
              </radialGradient>
              <circle cy="11" r="26" fill={`url(#${swag}-${index})`} />
              <ellipse cy="11" rx="4.5" ry="6" fill={colour} />
              <rect x="-2.5" width="5" height="6" rx="1" fill="#6b5480" />
            </g>
          );
        })}
      </pattern>
      <rect width="100%" height="80" fill={`url(#${swag})`} />
    </svg>
  );
}

/** A card of controls on the night backdrop. */
export function Panel({ children }: { children: ReactNode }) {
  return <section className={styles.panel}>{children}</section>;
}
