import { type RefObject, useLayoutEffect, useRef } from "react";

const SMALLEST = 9.5;
const STEP = 0.93;

function shrink(box: HTMLElement): void {
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  box.style.fontSize = "";
  if (!overflows()) return;
  let size = Number.parseFloat(getComputedStyle(box).fontSize);
  // A phone may enlarge text after the page has sized it, so the least size is judged by what is drawn.
  for (let tries = 0; tries < 16 && overflows(); tries++) {
    size *= STEP;
    box.style.fontSize = `${size}px`;
    if (Number.parseFloat(getComputedStyle(box).fontSize) * STEP < SMALLEST) return;
  }
}

let ruler: HTMLElement | undefined;

/** An unseen box as wide as a letter, whose size changes with the reader's choice of text size. */
function textRuler(): HTMLElement {
  if (!ruler) {
    ruler = document.body.appendChild(document.createElement("div"));
    ruler.style.cssText = "position:fixed;top:0;width:1rem";
  }
  return ruler;
}

/** For words in a box of a fixed size: makes the type smaller until `text` fits, so that none is cut. */
export function useFit<Box extends HTMLElement>(text: unknown): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: new words need fitting afresh
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    // The observer reports after the browser's own layout and before the paint, so nothing is laid out twice.
    // Until then the words are unseen, or their shrinking could count as a layout shift.
    box.style.opacity = "0";
    const observer = new ResizeObserver(() => {
      shrink(box);
      box.style.opacity = "";
    });
    observer.observe(box);
    observer.observe(textRuler());
    return () => observer.disconnect();
  }, [text]);
  return ref;
}
