/** A clock that stands still while the tab is hidden, so that a look is not spent where nobody sees it. */

let lost = 0;
let hiddenAt = globalThis.document?.hidden ? performance.now() : null;

export function onScreenChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

globalThis.document?.addEventListener("visibilitychange", () => {
  const now = performance.now();
  lost += now - (hiddenAt ?? now);
  hiddenAt = document.hidden ? now : null;
});

/** In milliseconds. */
export function screenTime(): number {
  return (hiddenAt ?? performance.now()) - lost;
}
