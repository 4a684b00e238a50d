import { useEffect } from "react";
import type { Playback } from "./usePlayback";

/** Left and right step, Home and End jump, and Space plays unless a control has the focus. */
export function useKeys({ step, last, goTo, toggle }: Playback): void {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
      if (wanted !== undefined) goTo(wanted);
      else if (event.key === " " && !document.activeElement?.matches("button, a")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
