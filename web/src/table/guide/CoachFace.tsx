/** The coach: a playing card with a smile. */
export function CoachFace({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 40 50" className={className} aria-hidden="true">
      <g transform="rotate(-7 20 25)">
        <rect x="3" y="3" width="34" height="44" rx="7" fill="var(--maroon)" />
        <rect x="6" y="6" width="28" height="38" rx="4.5" fill="var(--gold)" />
        <g fill="#f0805f">
          <circle cx="11" cy="28" r="3" />
          <circle cx="29" cy="28" r="3" />
        </g>
        <path
          d="M14.5 19v3M25.5 19v3M15 29c2 5 8 5 10 0"
          fill="none"
          stroke="var(--ink)"
          strokeWidth="2.8"
          strokeLinecap="round"
        />
      </g>
    </svg>
  );
}
