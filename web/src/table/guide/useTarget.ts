import { type RefObject, useEffect, useState } from "react";
import type { Target } from "./script";
import { nextTarget } from "./targets";

export interface Sighting {
  element: HTMLElement;
  /** A card can be larger than its button. */
  ringed: Element;
  box: DOMRect;
}

const SIDES = ["x", "y", "width", "height"] as const;

function sight(element: HTMLElement): Sighting {
  const ringed = element.querySelector(":scope > [data-anchor]") ?? element;
  return { element, ringed, box: ringed.getBoundingClientRect() };
}

/** Where the next target is. Cards glide and dialogs open without telling anyone, so it looks every frame. */
export function useTarget(table: RefObject<HTMLElement | null>, targets: readonly Target[]): Sighting | null {
  const [sighting, setSighting] = useState<Sighting | null>(null);

  useEffect(() => {
    let last: Sighting | null = null;
    let frame = requestAnimationFrame(function look() {
      const element = table.current && nextTarget(table.current, targets);
      const now = element && sight(element);
      if (now?.element !== last?.element || SIDES.some((side) => now?.box[side] !== last?.box[side])) {
        last = now;
        setSighting(now);
      }
      frame = requestAnimationFrame(look);
    });
    return () => cancelAnimationFrame(frame);
  }, [table, targets]);

  return sighting;
}
