import { type RefObject, useEffect, useLayoutEffect } from "react";
import { createPortal } from "react-dom";
import type { Target } from "../lesson/script";
import styles from "./Pointer.module.css";
import { useTarget } from "./targets";

interface Props {
  table: RefObject<HTMLElement | null>;
  targets: readonly Target[];
}

const HAND =
  "M11 19V5a2.5 2.5 0 015 0v8a2.3 2.3 0 014.5 .8 2.2 2.2 0 014.2 1.2 2.1 2.1 0 014 1V23c0 5-3 8-8 8h-3c-3 0-4.5-1-6.5-4l-5.2-7.3c-1.5-2.5 1.5-4.5 3.3-2.5z";
/** On less of a card than this, a hand would hide its number. */
const ROOM_FOR_A_HAND = 64;

/** Rings what is to be tapped, and gives it the focus, so that Enter is the tap. A card with room gets a hand. */
export function Pointer({ table, targets }: Props) {
  const sighting = useTarget(table, targets);
  const { element, ringed } = sighting ?? {};

  useLayoutEffect(() => {
    ringed?.setAttribute("data-pointer", "tap");
    return () => ringed?.removeAttribute("data-pointer");
  }, [ringed]);

  useEffect(() => {
    element?.focus();
  }, [element]);

  if (!sighting?.element.querySelector("[data-up]")) return null;
  const { x, y, width, height } = sighting.box;
  // A zoomed table scrolls, and the hand must not follow its card out over the bar.
  const floor = sighting.element.closest("main")?.getBoundingClientRect();
  if (height < ROOM_FOR_A_HAND || (floor && y < floor.top)) return null;
  const size = Math.min(width * 0.6, height * 0.36, 54);
  const transform = `translate(${x + (width - size) / 2}px, ${y + height * 0.62 - size / 2}px)`;
  return createPortal(
    <div className={styles.pointer} style={{ width: size, transform }}>
      <svg viewBox="0 0 34 34" aria-hidden="true">
        <path d={HAND} />
      </svg>
    </div>,
    document.body,
  );
}
