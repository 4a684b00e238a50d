import { GOLD, HALF_TURN, PAPER } from "./inks";

const NIGHT = "#1b2550";
const SUNBURST =
  "M50 70 11 56m39 14L11 39m39 31L14 20m36 50L28 11m22 59L39.5 11M50 70V11m0 59 10.5-59M50 70l22-59M50 70l36-50M50 70l39-31M50 70l39-14";

/** An art-deco sunburst, the same either way up. */
export function Back() {
  return (
    <svg viewBox="0 0 100 140" fill="none" stroke={GOLD} aria-hidden="true">
      <rect width="100" height="140" rx="8" fill={PAPER} stroke="none" />
      <rect x="4" y="4" width="92" height="132" rx="5" fill={NIGHT} stroke="none" />
      <path d={SUNBURST} opacity=".55" />
      <path d={SUNBURST} opacity=".55" transform={HALF_TURN} />
      <path d="M19 10h62v5h4v5h5v100h-5v5h-4v5H19v-5h-4v-5h-5V20h5v-5h4Z" strokeWidth="1.6" />
      <path d="m50 33 28 37-28 37-28-37Z" fill={NIGHT} strokeWidth="2" />
      <path d="m50 41 22 29-22 29-22-29Z" fill={GOLD} stroke="none" />
      <path d="M35 70q15-17 30 0-15 17-30 0Z" fill={NIGHT} stroke="none" />
      <circle cx="50" cy="70" r="4" fill={GOLD} stroke="none" />
    </svg>
  );
}
