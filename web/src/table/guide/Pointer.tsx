import { type RefObject, useEffect } from "react";
import { createPortal } from "react-dom";
import styles from "./Pointer.module.css";
import type { Target } from "./script";
import { useTarget } from "./useTarget";

interface Props {
  table: RefObject<HTMLElement | null>;
  targets: readonly Target[];
  /** Adds the hand, and gives the target the focus, so that Enter is the tap. */
  tap: boolean;
}

const HAND =
  "M11 19V5a2.5 2.5 0 015 0v8a2.3 2.3 0 014.5 .8 2.2 2.2 0 014.2 1.2 2.1 2.1 0 014 1V23c0 5-3 8-8 8h-3c-3 0-4.5-1-6.5-4l-5.2-7.3c-1.5-2.5 1.5-4.5 3.3-2.5z";

/** A ring round what the coach is talking about. Taps go through it. */
export function Pointer({ table, targets, tap }: Props) {
  const sighting = useTarget(table, targets);
  const element = sighting?.element;

  useEffect(() => {
    if (tap) element?.focus({ preventScroll: true });
  }, [tap, element]);

  if (!sighting) return null;
  const { x, y, width, height, right, bottom } = sighting.box;
  // On a card the hand moves in, to keep off the captions and the prompt below.
  const inset = height > width ? height * 0.35 : 0;
  const pointer = (
    <div aria-hidden="true" className={styles.pointer}>
      <div
        className={styles.ring}
        data-pointer={tap ? "tap" : "show"}
        style={{ width, height, transform: `translate(${x}px, ${y}px)` }}
      />
      {tap && (
        <div
          className={styles.hand}
          style={{ transform: `translate(${right - Math.min(inset, 16)}px, ${bottom - inset}px)` }}
        >
          <svg viewBox="0 0 34 34" aria-hidden="true">
            <path d={HAND} />
          </svg>
        </div>
      )}
    </div>
  );
  // Nothing outside a modal dialog can be drawn over it.
  return createPortal(pointer, sighting.element.closest("dialog") ?? document.body);
}
