import { Court } from "./Court";
import { isCourt, readCard } from "./card";
import { Index } from "./Index";
import { HALF_TURN, PAPER } from "./inks";
import { Joker } from "./Joker";
import { Pips } from "./Pips";

/** A `small` one is all index, so that it can be read at a glance. */
export function Face({ card, small = false }: { card: string; small?: boolean }) {
  const read = readCard(card);
  return (
    <svg viewBox="0 0 100 140" strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      <rect width="100" height="140" rx="8" fill={PAPER} />
      {read && small ? (
        <g transform="translate(12 -6) scale(2.45)">
          <Index {...read} />
        </g>
      ) : read ? (
        <>
          {isCourt(read.rank) ? (
            <Court rank={read.rank} suit={read.suit} />
          ) : (
            <Pips rank={read.rank} suit={read.suit} />
          )}
          <Index {...read} />
          <g transform={HALF_TURN}>
            <Index {...read} />
          </g>
        </>
      ) : (
        <Joker />
      )}
    </svg>
  );
}
