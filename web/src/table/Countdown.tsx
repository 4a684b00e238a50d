import { useEffect, useRef, useState } from "react";
import styles from "./Countdown.module.css";

interface Props {
  /** When time runs out, on the clock of `performance.now()`. */
  endsAt: number;
  totalMs: number;
}

const secondsUntil = (time: number) => Math.max(0, Math.ceil((time - performance.now()) / 1000));

/** A bar that drains beside the seconds left. It fills its parent's width, in `currentColor`. */
export function Countdown({ endsAt, totalMs }: Props) {
  const bar = useRef<HTMLSpanElement>(null);
  const [seconds, setSeconds] = useState(() => secondsUntil(endsAt));

  useEffect(() => {
    const left = Math.max(0, endsAt - performance.now());
    const drain = bar.current?.animate(
      { transform: [`scaleX(${Math.min(1, left / totalMs)})`, "scaleX(0)"] },
      { duration: left, fill: "forwards" },
    );
    const ticker = setInterval(() => setSeconds(secondsUntil(endsAt)), 100);
    return () => {
      drain?.cancel();
      clearInterval(ticker);
    };
  }, [endsAt, totalMs]);

  return (
    <span className={styles.countdown} role="timer">
      <span className={styles.track}>
        <span ref={bar} className={styles.bar} />
      </span>
      <span key={seconds} className={styles.seconds}>
        {seconds}
      </span>
    </span>
  );
}
