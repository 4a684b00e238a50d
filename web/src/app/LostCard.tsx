/** A card with a question mark, for pages where something is amiss. */
export function LostCard() {
  return (
    <svg viewBox="0 0 120 100" width="120" height="100" aria-hidden="true">
      <g transform="rotate(-14 45 55)">
        <rect x="18" y="16" width="52" height="74" rx="7" fill="#7d1128" stroke="#fffdf7" strokeWidth="3" />
      </g>
      <g transform="rotate(9 72 50)">
        <rect x="43" y="13" width="56" height="78" rx="7" fill="#0005" />
        <rect x="44" y="10" width="56" height="78" rx="7" fill="#fffdf7" />
        <path
          d="M61 39c0-14 22-14 22 0 0 8-11 8-11 17m0 12v0"
          fill="none"
          stroke="#7d1128"
          strokeWidth="7"
          strokeLinecap="round"
        />
      </g>
    </svg>
  );
}
