import { type MouseEvent, type PointerEvent, useRef, useState } from "react";

interface Point {
  x: number;
  y: number;
}

/** A finger wobbles by this much in a tap. */
const SLOP = 12;
const FAR_ENOUGH = 48;

/**
 * Calls `onPick` for a tap or a key press, and with `thrown` for a drag towards the pile.
 * Any other drag puts the card back. A card stays where it was dropped while it is `leaving`, and flies
 * on from there.
 */
export function useDragUp(onPick: (thrown: boolean) => void, playable: boolean, leaving: boolean) {
  const start = useRef<(Point & { playable: boolean }) | null>(null);
  const dragged = useRef(false);
  const [offset, setOffset] = useState<Point | null>(null);
  const [dropped, setDropped] = useState<Point | null>(null);
  if (dropped && !leaving) setDropped(null);

  function drop() {
    start.current = null;
    setOffset(null);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      start.current = { x: event.clientX, y: event.clientY, playable };
      dragged.current = false;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!start.current) return;
      const moved = { x: event.clientX - start.current.x, y: event.clientY - start.current.y };
      dragged.current ||= Math.hypot(moved.x, moved.y) > SLOP;
      if (dragged.current) setOffset(moved);
    },
    onPointerUp(event: PointerEvent) {
      // A card that was picked up out of turn is not played because the turn came on the way.
      if (start.current?.playable === playable && start.current.y - event.clientY > FAR_ENOUGH) {
        setDropped(offset);
        onPick(true);
      }
      drop();
    },
    onPointerCancel: drop,
    onClick(event: MouseEvent) {
      // A mouse drag ends in a click too. A key press has no `detail`.
      if (!dragged.current || event.detail === 0) onPick(false);
    },
  };
  return { offset: offset ?? dropped, handlers };
}
