/** A clock that stands still while the tab is hidden, so that a look is not spent where nobody sees it. */

let lost = 0;
let hiddenAt = document.hidden ? performance.now() : null;

export function onScreenChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

onScreenChange(() => {
  const now = performance.now();
  lost += now - (hiddenAt ?? now);
  hiddenAt = document.hidden ? now : null;
});

/** In milliseconds. */
export function screenTime(): number {
  return (hiddenAt ?? performance.now()) - lost;
}
