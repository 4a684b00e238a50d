import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { isSpokenFor } from "../../../ui/input";
import { placeOf } from "./round";

const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function centre(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function focusNearest(table: HTMLElement, from: Element, heading?: Point): void {
  const buttons = [...table.querySelectorAll<HTMLElement>("button:not([tabindex='-1'])")];
  buttons[nearest(buttons.map(centre), centre(from), heading)]?.focus();
}

/** Arrows go from card to card as they lie, a digit taps that card of the player's own, and P passes. */
export function useKeys(
  ref: RefObject<HTMLElement | null>,
  seat: number | null,
  tap: (place: string) => void,
  pass: () => void,
): void {
  // The button that dealt has gone, so the keyboard starts from the player's own cards.
  useEffect(() => {
    if (!document.activeElement?.matches("body, main")) return;
    const own = `[data-place^="${seat ?? 0}."]`;
    const first = ref.current?.querySelector(`${own}[data-target="true"]`) ?? ref.current?.querySelector(own);
    first?.closest("button")?.focus({ preventScroll: true });
  }, [ref, seat]);

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const table = ref.current;
      const at = document.activeElement;
      if (!table || !at || isSpokenFor(event)) return;
      const heading = HEADINGS[event.key];
      if (heading && (table.contains(at) || at.matches("body, main"))) {
        event.preventDefault();
        if (table.contains(at)) focusNearest(table, at, heading);
        else focusNearest(table, table.querySelector(`[data-place="${placeOf(seat ?? 0, 0)}"]`) ?? table);
      } else if (/^p$/i.test(event.key)) {
        // A key that is held down must not pass a window that its player has yet to see.
        if (!event.repeat) pass();
      } else if (seat !== null && /^[1-9]$/.test(event.key)) {
        const place = placeOf(seat, Number(event.key) - 1);
        const card = table.querySelector(`[data-place="${place}"][aria-label]`);
        card?.closest("button")?.focus();
        if (card) tap(place);
      }
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [ref, seat, tap, pass]);

  // A card that leaves takes its button with it, so the focus goes to the one nearest its gap.
  const focused = useRef<HTMLElement | null>(null);
  useEffect(() => {
    const note = (event: FocusEvent) => {
      focused.current = event.target as HTMLElement;
    };
    document.addEventListener("focusin", note);
    return () => document.removeEventListener("focusin", note);
  }, []);
  useLayoutEffect(() => {
    const lost = focused.current;
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const gap = ref.current?.querySelector(`[data-place="${lost.dataset.place}"]`);
    if (ref.current && gap) focusNearest(ref.current, gap);
  });
}

interface Point {
  x: number;
  y: number;
}

/** Straying to the side costs this much more than going on, so that a row is followed to its end. */
const STRAYING = 3;
/** An arrow reaches no further to the side than this many times as far as it goes on. */
const SPREAD = 2;

/** The index of the point that an arrow leads to, or with no heading the closest. -1 if there is none. */
function nearest(points: Point[], from: Point, heading?: Point): number {
  const costs = points.map(({ x, y }) => {
    const [dx, dy] = [x - from.x, y - from.y];
    if (!heading) return Math.hypot(dx, dy);
    const ahead = dx * heading.x + dy * heading.y;
    const aside = Math.abs(dx * heading.y - dy * heading.x);
    return ahead * SPREAD > aside ? ahead + STRAYING * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
