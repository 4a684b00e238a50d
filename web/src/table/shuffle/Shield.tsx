import type { Verdict } from "./checks";

const OUTLINE = "M12 3l7.5 2.5v6c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5v-6z";
const SIGNS = { good: "M8.5 12l2.5 2.5 4.5-5", bad: "M12 7.5v5M12 16v.1", waiting: "", unknown: "" };

export function Shield({ verdict }: { verdict: Verdict }) {
  return (
    <svg
      viewBox="0 0 24 24"
      width={22}
      height={22}
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: "none" }}
      aria-hidden="true"
    >
      <path d={OUTLINE + SIGNS[verdict]} />
    </svg>
  );
}
