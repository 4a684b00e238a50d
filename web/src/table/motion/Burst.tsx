import type { CSSProperties, ReactNode } from "react";
import { useEffect, useState } from "react";
import { Name } from "../../ui/Name";
import styles from "./Burst.module.css";

export type BurstTone = "gold" | "danger" | "calm";

interface Props {
  /** The words. */
  children: ReactNode;
  /** Who said them. */
  by?: string;
  /** Puts the name beside the words, where there is no height for it above them. */
  flat?: boolean;
  tone?: BurstTone;
  /** How long it shows. It fades by itself; give it a new `key` to shout again. */
  ms?: number;
}

const POINTS = 18;
/** Squarer than an ellipse, so that the ends of a long call stay inside. */
const bulge = (value: number) => Math.sign(value) * Math.abs(value) ** 0.8;
const STAR = Array.from({ length: POINTS * 2 }, (_, index) => {
  const reach = index % 2 ? 39 : 47 + ((index * 7) % 3) * 1.5;
  const angle = (index * Math.PI) / POINTS;
  return `${(bulge(Math.cos(angle)) * reach).toFixed(1)},${(bulge(Math.sin(angle)) * reach).toFixed(1)}`;
}).join(" ");

/**
 * A call, shouted over the middle of its positioned parent, `--burst-size` tall. It is not read out. No tap
 * goes through it, so it must lie clear of the controls.
 */
export function Burst({ children, by, flat = false, tone = "gold", ms = 1500 }: Props) {
  return (
    <div className={styles.spot} aria-hidden>
      <div
        className={styles.burst}
        data-tone={tone}
        data-flat={flat}
        style={{ "--ms": `${ms}ms` } as CSSProperties}
      >
        <svg className={styles.star} viewBox="-50 -50 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={STAR} className={styles.shadow} transform="translate(1 5)" />
          <polygon points={STAR} />
        </svg>
        <strong className={styles.words}>{children}</strong>
        {by && <Name name={by} className={styles.by} />}
      </div>
    </div>
  );
}

/** Calls that are shouted one after another. `said` counts them, and `msOf` times the first of those waiting. */
export function useShouts<Call>(msOf: (call: Call, hurried: boolean) => number) {
  const [{ said, since, queue }, setCalls] = useState({ said: 0, since: 0, queue: [] as Call[] });
  const [call] = queue;
  const ms = call && msOf(call, queue.length > 1);
  useEffect(() => {
    if (!ms) return;
    const next = () => {
      const now = performance.now();
      setCalls((old) => ({ said: old.said + 1, since: now, queue: old.queue.slice(1) }));
    };
    const timer = setTimeout(next, since + ms - performance.now());
    return () => clearTimeout(timer);
  }, [since, ms]);

  function requeue(change: (queue: Call[]) => Call[]) {
    const now = performance.now();
    setCalls((old) =>
      old.queue.length
        ? { ...old, queue: change(old.queue) }
        : { said: old.said + 1, since: now, queue: change([]) },
    );
  }
  return { call, said, requeue };
}
