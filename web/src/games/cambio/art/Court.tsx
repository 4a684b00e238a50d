import type { CourtRank, Suit } from "../cards";
import { BLACK, BLUE, GOLD, GREEN, HALF_TURN, PAPER, RED } from "./inks";
import { Pip } from "./Pips";

/** The colours of one suit's royal family. */
interface House {
  robe: string;
  trim: string;
  skin: string;
  hair: string;
  beard: string;
}

const HOUSES: Record<Suit, House> = {
  S: { robe: BLUE, trim: RED, skin: "#b0744a", hair: "#2d2333", beard: "#ece8e4" },
  H: { robe: RED, trim: BLUE, skin: "#f6cfa8", hair: "#a8481f", beard: "#c4622a" },
  D: { robe: "#d9641e", trim: GREEN, skin: "#c98e5e", hair: "#3a2420", beard: "#4a2e27" },
  C: { robe: GREEN, trim: RED, skin: "#e9b98a", hair: "#54341f", beard: "#aaa6ad" },
};

/** Heavy brows, a great beard, ermine and a sword. */
function King({ robe, trim, skin, beard }: House) {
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

/** A sidelong look, pearls and a rose. */
function Queen({ robe, trim, skin, hair }: House) {
  return (
    <>
      <path d="M54 18c-17 0-17 14-18 22-6 8-2 17 6 18h24c8-1 12-10 6-18-1-8-1-22-18-22Z" fill={hair} />
      <path d="M24 70q3-14 20-16h20q19 2 23 16Z" fill={robe} />
      <path d="M38 56q3 14 16 14t16-14l-7-2H45Z" fill={GOLD} />
      <path d="M50 46v6l-7 3q3 10 11 10t11-10l-7-3v-6Z" fill={skin} />
      <path d="M48 56q6 7 12 0" fill="none" stroke={PAPER} strokeWidth="2.4" strokeDasharray="0 3" />
      <path d="M43 34q8-3 11-10 3 7 11 10c0 10-6 16-11 16s-11-6-11-16Z" fill={skin} />
      <path d="M45.5 35q3.5-1.5 6 .5m5 0q2.5-2 6-.5M54 38l-1 3h1.5" fill="none" />
      <path d="M48 36.2v.3m10.5-.3v.3" strokeWidth="2.4" />
      <path d="M50.5 44q2-1.2 3.5-.4 1.5-.8 3.5.4-3.5 4.5-7 0Z" fill={RED} stroke="none" />
      <path d="m42 42 2 3.5-2 3.5-2-3.5Zm24 0 2 3.5-2 3.5-2-3.5Z" fill={GOLD} />
      <path d="m42 24-3-11q6 5 9 3l6-9 6 9q3 2 9-3l-3 11q-12-5-24 0Z" fill={GOLD} />
      <circle cx="54" cy="16.5" r="2.2" fill={trim} />
      <path d="M85 38q-2 12-2 22m1-10q6-1 8-7-7 1-8 7Z" fill="#3f9a62" />
      <path
        d="M85 24a4 4 0 0 1 6 4 4.5 4.5 0 0 1-1 8 5.5 5.5 0 0 1-10 0 4.5 4.5 0 0 1-1-8 4 4 0 0 1 6-4Z"
        fill="#e2485a"
      />
      <path d="M85 31.5c2 0 1.5-3.5-.5-3.5-4 1-3 7 1 6.5" fill="none" />
      <circle cx="83" cy="61" r="3.8" fill={skin} />
    </>
  );
}

/** A feathered cap, a wink and a pennant. */
function Jack({ robe, trim, skin, hair }: House) {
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

const FIGURES = { J: Jack, Q: Queen, K: King };

/** A double-headed figure, with a belt to hide the join. */
export function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const Figure = FIGURES[rank];
  const figure = <Figure {...HOUSES[suit]} />;
  return (
    <g stroke={BLACK} strokeWidth="1.1">
      {figure}
      <g transform={HALF_TURN}>{figure}</g>
      <path d="M12 67.5h76l3 2.5-3 2.5H12L9 70Z" fill={GOLD} />
      <circle cx="50" cy="70" r="6.5" fill={PAPER} />
      <Pip suit={suit} x={50} y={70} size={8} />
    </g>
  );
}
