import { type RefObject, useEffect, useState } from "react";
import { t } from "../../locales";
import type { Target } from "../lesson/script";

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

/** The first of `targets` that is still to be tapped: not picked already, nor behind a dialog. */
function nextTarget(table: HTMLElement, targets: readonly Target[]): HTMLElement | null {
  const scope = document.querySelector("dialog[open]") ?? table;
  const found = targets.map((target) => find(scope, target));
  return found.find((element) => element && element.getAttribute("aria-pressed") !== "true") ?? null;
}

function find(scope: Element, target: Target): HTMLElement | undefined {
  if ("name" in target) {
    const name = t(target.name);
    return [...scope.querySelectorAll<HTMLElement>("button")].find((element) =>
      (element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(name),
    );
  }
  const selector = "card" in target ? `button[data-card="${target.card}"]` : `[data-place="${target.place}"]`;
  const element = scope.querySelector<HTMLElement>(selector);
  return element?.closest("button") ?? element ?? undefined;
}
