import type { House } from "./houses";
import { GOLD, PAPER } from "./inks";

/** A feathered cap, a wink and a pennant. */
export function Jack({ robe, trim, skin, hair }: House) {
  return (
    <>
      <path d="M23 70q2-16 21-18h20q21 2 24 18Z" fill={robe} />
      <path d="m35 58-3 11m10-11-2 11m33-11 3 11m-10-11 2 11" stroke={GOLD} strokeWidth="2.6" />
      <path d="M49 56h10v14H49Z" fill={trim} />
      <path d="M86 60V24" strokeWidth="2" />
      <path d="m86 12 4 10-4 5-4-5Z" fill="#dfe5ec" />
      <path d="M86 29H75l4 4.5-4 4.5h11Z" fill={trim} />
      <circle cx="85.5" cy="60" r="4" fill={skin} />
      <path d="M41 25q-3 10-5 18 2 6 9 4h18q7 2 9-4-2-8-5-18Z" fill={hair} />
      <path d="m46 48-6 6 9 7 5-7 5 7 9-7-6-6Z" fill={PAPER} />
      <path d="M43 27h22v11c0 8-6 13-11 13s-11-5-11-13Z" fill={skin} />
      <path
        d="m46 32 5-.8m6 1.3 5.5-.5M57 36q2.7-2 5.5 0M54 36l-1.5 4.5h2.5M49.5 44.5q5.5 3 10-2"
        fill="none"
      />
      <path d="M48.7 35.2v.6" strokeWidth="2.6" />
      <path d="M36 25c-6-14 20-18 31-9 5 4 4 8 0 10Z" fill={robe} />
      <path d="M60 22C60 10 68 5 80 6c-3 8-9 15-20 16Z" fill={PAPER} />
      <path d="M60 22q6-9 14-12" fill="none" />
      <path d="M39 25q15-5 29-2v4.5q-14-3-28 2Z" fill={GOLD} />
    </>
  );
}
