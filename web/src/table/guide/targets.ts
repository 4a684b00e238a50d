import type { Target } from "./script";
import { t } from "./text";

/** The first of `targets` that is still to be tapped: not picked already, nor behind a dialog. */
export function nextTarget(table: HTMLElement, targets: readonly Target[]): HTMLElement | null {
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
