import { type CSSProperties, memo, useState } from "react";
import styles from "./Confetti.module.css";

const PIECES = 36;
const SHOWER_MS = 1300;
const between = (low: number, high: number) => low + Math.random() * (high - low);

function toss(n: number): CSSProperties {
  return {
    left: `${(((n % PIECES) + Math.random()) / PIECES) * 100}%`,
    animationDelay: `${Math.floor(n / PIECES) * SHOWER_MS + between(0, 900)}ms`,
    animationDuration: `${between(1700, 2900)}ms`,
    "--size": between(0.7, 1.3),
    "--drift": `${between(-14, 14)}vmin`,
    "--spin": `${between(-540, 540)}deg`,
  } as CSSProperties;
}

interface Props {
  shapes: string[];
  showers: number;
}

/** Showers of the game's own shapes. */
export const Confetti = memo(function Confetti({ shapes, showers }: Props) {
  const [pieces] = useState(() =>
    Array.from({ length: PIECES * showers }, (_, id) => ({ id, style: toss(id) })),
  );
  const [landed, setLanded] = useState(0);
  if (landed === pieces.length) return null;
  return (
    <div className={styles.confetti} aria-hidden data-confetti onAnimationEnd={() => setLanded((n) => n + 1)}>
      {pieces.map(({ id, style }) => (
        <span key={id} style={style}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={shapes[id % shapes.length]} />
          </svg>
        </span>
      ))}
    </div>
  );
});
