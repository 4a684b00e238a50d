import { isCourt, type Rank, readCard, type Suit } from "../cards";
import { Court } from "./Court";
import { BLACK, GOLD, GREEN, HALF_TURN, PAPER, RED, SUIT_INK } from "./inks";
import { Pip, Pips } from "./Pips";

/** A `small` one is all index, so that it can be read at a glance. */
export function Face({ card, small = false }: { card: string; small?: boolean }) {
  const read = readCard(card);
  return (
    <svg viewBox="0 0 100 140" strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      <rect width="100" height="140" rx="8" fill={PAPER} />
      {read && small ? (
        <g transform="translate(12 -6) scale(2.45)">
          <Corner {...read} />
        </g>
      ) : read ? (
        <>
          {isCourt(read.rank) ? (
            <Court rank={read.rank} suit={read.suit} />
          ) : (
            <Pips rank={read.rank} suit={read.suit} />
          )}
          <Corner {...read} />
          <g transform={HALF_TURN}>
            <Corner {...read} />
          </g>
        </>
      ) : (
        <Joker />
      )}
    </svg>
  );
}

// Strokes in a box of 14 by 22, so that the index is as bold on every phone, whatever its fonts.
const LETTERS: Record<Rank, string> = {
  A: "M0 22 7 0l7 22M2.5 15.5h9",
  "2": "M.5 5.5C1-2 13.5-2 13.5 6 13.5 12 1 15 .5 22H14",
  "3": "M1 0h12L6 8.5C16.5 8 16 22 6.5 22Q2 22 .3 18.5",
  "4": "M10.5 22V0L0 16h14.5",
  "5": "M12.5 0h-10L1.5 10C16 4 17.5 22 6.5 22Q2 22 .3 18.5",
  "6": "M10.5 0Q.5 4 .5 15a6.5 7 0 0 0 13 0C13.5 7 2 6.5.6 14",
  "7": "M0 0h14Q6 10 5 22",
  "8": "M7 10A5.5 5 0 0 1 7 0a5.5 5 0 0 1 0 10 6.6 6 0 0 0 0 12 6.6 6 0 0 0 0-12",
  "9": "M3.5 22Q13.5 18 13.5 7a6.5 7 0 0 0-13 0C.5 15 12 15.5 13.4 8",
  "10": "M-2.5 2.5 0 0v22M6.5 5a4.7 5 0 0 1 9.4 0v12a4.7 5 0 0 1-9.4 0Z",
  J: "M6 0h6v16c0 8-11.5 8-11.5 0",
  Q: "M0 7a6.7 7 0 0 1 13.4 0v8A6.7 7 0 0 1 0 15ZM7.5 15.5l7 7.5",
  K: "M1 0v22M13 0 1 13.5M6 8.5 14 22",
};

/** The rank and suit in a card's corner. */
function Corner({ rank, suit }: { rank: Rank; suit: Suit }) {
  return (
    <>
      <path
        d={LETTERS[rank]}
        transform="translate(8.5 9.5)"
        fill="none"
        stroke={SUIT_INK[suit]}
        strokeWidth="4.2"
      />
      <Pip suit={suit} x={15.5} y={46} size={17} />
    </>
  );
}

const PURPLE = "#6a3596";
const STAR = "m16 7 3.2 8 8.5.6-6.5 5.5 2 8.4-7.2-4.6-7.2 4.6 2-8.4-6.5-5.5 8.5-.6Z";
// Each is a stroke of no length, which the round cap draws as a ball.
const BELLS = "M14 62h0M86 62h0M65 19h0M20 104h0M36 117h0M64 117h0M80 104h0M50 122h0";

function Joker() {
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
