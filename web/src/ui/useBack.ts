/**
 * The browser's Back closes what lies over the page. All overlays share one step in the history. One that
 * closes by other means leaves the step there, since going back is slow and would race with whatever
 * comes next; Back then passes over it.
 */

import { useEffect, useRef } from "react";

/** The topmost is last. */
const overlays: { current: (() => void) | undefined }[] = [];
/** The address at which the overlays' step was added, while the page is at that step. Back leads there. */
let stepAt: string | null = null;

const atStep = () => Boolean(history.state?.overlay);

function addStep(): void {
  if (atStep()) return;
  history.pushState({ ...history.state, overlay: true }, "");
  stepAt = location.href;
}

function onPopState(event: PopStateEvent): void {
  const leftStep = event.isTrusted && stepAt === location.href && !atStep();
  stepAt = atStep() ? location.href : null;
  if (!leftStep) return;
  const top = overlays[overlays.length - 1];
  if (!top) {
    history.back();
    return;
  }
  if (overlays.length > 1 || !top.current) addStep();
  top.current?.();
}

// The step outlives a reload.
if (typeof history !== "undefined") {
  stepAt = atStep() ? location.href : null;
  addEventListener("popstate", onPopState);
}

/** While this is mounted, Back calls `onClose`. With none, as for a question that must be answered, it does nothing. */
export function useBack(onClose: (() => void) | undefined): void {
  const close = useRef(onClose);
  useEffect(() => {
    close.current = onClose;
  });
  useEffect(() => {
    overlays.push(close);
    addStep();
    return () => void overlays.splice(overlays.indexOf(close), 1);
  }, []);
}
