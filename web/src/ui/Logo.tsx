import { useId } from "react";
import { t } from "../locales";

const MOON = "M80 23a46 46 0 1 0 6 59 34 34 0 1 1-6-59z";
const bowl = (right: number) => `M${right} 72a19 19 0 1 0-38 0 19 19 0 1 0 38 0`;
const arch = (left: number) => `M${left} 70a17 17 0 0 1 34 0v21`;

/** "ardnight", as pen strokes. The moon is the C, and a card dots the i. */
const LETTERS = [
  `${bowl(141)}m0-19v38`,
  "M164 53v38m0-19q0-19 19-19",
  `${bowl(232)}m0-54v73`,
  `M255 53v38${arch(255)}`,
  "M312 55v36",
  `${bowl(371)}m0-19v47a19 19 0 0 1-34 11`,
  `M394 18v73${arch(394)}`,
  "M456 32v45q0 14 15 14M445 53h25",
].join("");

export function Logo({ className }: { className?: string }) {
  const gold = useId();
  const lettering = (paint: string) => (
    <>
      <path d={MOON} fill={paint} stroke={paint} strokeWidth="3" />
      <path d={LETTERS} fill="none" stroke={paint} strokeWidth="14" />
    </>
  );
  return (
    <svg viewBox="-2 0 484 134" className={className} role="img" aria-label={t("ui:product")}>
      <linearGradient id={gold} gradientUnits="userSpaceOnUse" x1="0" y1="14" x2="0" y2="112">
        <stop stopColor="#fff4d2" />
        <stop offset="0.5" stopColor="#ffd06b" />
        <stop offset="1" stopColor="#ffa62b" />
      </linearGradient>
      <g strokeLinecap="round" strokeLinejoin="round">
        <g transform="translate(0 7)">{lettering("#0d0714")}</g>
        <g transform="translate(0 4)">{lettering("#9c5a14")}</g>
        {lettering(`url(#${gold})`)}
      </g>
      <path d="M67 38q2 13 14 15-12 2-14 15-2-13-14-15 12-2 14-15z" fill="#fff6e6" />
      <g transform="rotate(14 315 22)">
        <rect x="302" y="4" width="26" height="36" rx="4" fill="#fffdf7" />
        <path d="M315 12l7 10-7 10-7-10z" fill="#a5142f" />
      </g>
    </svg>
  );
}
