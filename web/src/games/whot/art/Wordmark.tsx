const LETTERS = [
  "M0 9C1 2 9 1 9 8v18l8-17 2 17c5-6 8-15 7-23",
  "M33 2v24m0-7c2-8 10-8 10-1v8",
  "M53.5 13.5c-6.5 0-6.5 12.5 0 12.5s6.5-12.5 0-12.5Z",
  "M66 6v16c0 5 4 5 7 1M62 13h10",
].join("");
const FLOURISH = "M10 33c18-3 40-3 58-1";

/** "Whot" in script, twice and head to tail as on the real cards, about the centre of a card. */
export function Wordmark({ scale }: { scale: number }) {
  return [0, 180].map((turn) => (
    <g
      key={turn}
      transform={`translate(50 70) rotate(${turn - 12}) scale(${scale}) skewX(-10) translate(-39 -35)`}
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={LETTERS} strokeWidth={4.2} />
      <path d={FLOURISH} strokeWidth={1.4} />
    </g>
  ));
}
