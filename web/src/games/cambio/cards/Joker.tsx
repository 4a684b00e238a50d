import { BLACK, GOLD, GREEN, HALF_TURN, PAPER, RED } from "./inks";

const PURPLE = "#6a3596";
const STAR = "m16 7 3.2 8 8.5.6-6.5 5.5 2 8.4-7.2-4.6-7.2 4.6 2-8.4-6.5-5.5 8.5-.6Z";
// Each is a stroke of no length, which the round cap draws as a ball.
const BELLS = "M14 62h0M86 62h0M65 19h0M20 104h0M36 117h0M64 117h0M80 104h0M50 122h0";

export function Joker() {
  return (
    <>
      <path d={STAR} fill={PURPLE} />
      <path d={STAR} fill={PURPLE} transform={HALF_TURN} />
      <g stroke={BLACK} strokeWidth="1.3">
        <path d="M38 88 20 104l17-1-1 14 14-10 14 10-1-14 17 1-18-16Z" fill={GREEN} />
        <path d="m41 94 9 28 9-28Z" fill={RED} />
        <path d="M39 62q-4-26 8-38 8-8 18-5-10 6-4 43Z" fill={GREEN} />
        <path d="M33 68q-5-16-19-6c0-26 30-26 36 0Z" fill={RED} />
        <path d="M67 68q5-16 19-6c0-26-30-26-36 0Z" fill={PURPLE} />
        <path d="M33 65h34v12c0 13-10 22-17 22s-17-9-17-22Z" fill="#f6cfa8" />
        <path d="M32 63q18-7 36 0v6q-18-7-36 0Z" fill={GOLD} />
        <path d="M38 76q4-5 8 0m8 0q4-5 8 0" fill="none" strokeWidth="1.8" />
        <path d="M39 84q11 5 22 0-3 10-11 10t-11-10Z" fill={PAPER} />
        <circle cx="50" cy="80.5" r="3.2" fill={RED} />
        <path d={BELLS} strokeWidth="9" />
        <path d={BELLS} stroke={GOLD} strokeWidth="6.5" />
      </g>
    </>
  );
}
