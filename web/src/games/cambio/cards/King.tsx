import type { House } from "./houses";
import { GOLD, PAPER } from "./inks";

/** Heavy brows, a great beard, ermine and a sword. */
export function King({ robe, trim, skin, beard }: House) {
  return (
    <>
      <path d="M84 55V17l3-7 3 7v38Z" fill="#dfe5ec" />
      <path d="M22 70q3-18 22-20h20q22 2 26 20Z" fill={robe} />
      <path d="M31 70q-1-13 9-19h28q10 6 9 19Z" fill={PAPER} />
      <path d="M37 60v3m4 2v2m30-7v3m-4 2v2" strokeWidth="1.8" />
      <path d="M81 52h12v3.5H81Z" fill={GOLD} />
      <circle cx="86.5" cy="60" r="4.2" fill={skin} />
      <path d="M41 25q-6 10-5 20 3 5 8 2h20q5 3 8-2 1-10-5-20Z" fill={beard} />
      <path d="M42 24h24v20H42Z" fill={skin} />
      <path d="M41 37q3 6 13 4 10 2 13-4c3 14-5 22-13 28-8-6-16-14-13-28Z" fill={beard} />
      <path d="M54 41q-6-2-10 5 7 2 10-2 3 4 10 2-4-7-10-5Z" fill={beard} />
      <path d="M52 49h4m-7 3 2 5m8-5-2 5M53 34l-1.5 5q2.5 1.5 5 0" fill="none" />
      <path d="m45 30 6 1.2m12-1.2-6 1.2" strokeWidth="2" />
      <path d="M48.5 34.2v.5m11-.5v.5" strokeWidth="2.6" />
      <path d="M42 20q0-11 12-11t12 11Z" fill={trim} />
      <path d="m40 26-3-16 10 8 7-12 7 12 10-8-3 16Z" fill={GOLD} />
      <path d="m54 16 2.5 3.5L54 23l-2.5-3.5Z" fill={trim} />
    </>
  );
}
