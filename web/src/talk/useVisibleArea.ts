import { useSyncExternalStore } from "react";

function subscribe(listener: () => void): () => void {
  window.visualViewport?.addEventListener("resize", listener);
  window.visualViewport?.addEventListener("scroll", listener);
  return () => {
    window.visualViewport?.removeEventListener("resize", listener);
    window.visualViewport?.removeEventListener("scroll", listener);
  };
}

/** The part of the page that a phone's keyboard leaves in view, which CSS units do not follow. */
export function useVisibleArea(): { top: number; height: number } {
  return {
    top: useSyncExternalStore(subscribe, () => window.visualViewport?.offsetTop ?? 0),
    height: useSyncExternalStore(subscribe, () => window.visualViewport?.height ?? window.innerHeight),
  };
}
