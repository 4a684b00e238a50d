import type { CSSProperties } from "react";

/** Smaller than this, a word is broken instead. */
const SMALLEST = 0.74;

/** A result shows every name whole. This sets `--scale`, which shrinks a word of over `room` letters to fit. */
export function scaled(text: string, room: number): CSSProperties {
  const longest = Math.max(...text.split(/[\s-]/).map((word) => word.length));
  return { "--scale": Math.max(SMALLEST, Math.min(1, room / longest)) } as CSSProperties;
}
