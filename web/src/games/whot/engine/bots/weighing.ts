import type { Move } from "../rules/moves";
import { ALMOST_SURE, Endings, STILL_ALIVE } from "./endings";
import { features, tableKind } from "./features";
import type { Guesses } from "./guess";
import { chanceOf, type Network } from "./network";
import { afterMove, type Position } from "./position";
import { linesFrom } from "./runs";

/** Under `decking` it pays to hoard cards, but that makes a long, dull round. With this many, it plays. */
const FULL_HAND = 8;

/** A move, with the end of its best line. */
export interface Weighed {
  move: Move;
  end: Position;
  chance: number;
  /** What the network judged, or null where the rules did. */
  inputs: number[] | null;
}

/** Each move from the position that the guesses start from. */
export function weigh(network: Network, guesses: Guesses): Weighed[] {
  const endings = new Endings(guesses);
  const best = new Map<Move, Weighed>();
  for (const { first: move, end } of linesFrom(guesses.start)) {
    const known = endings.chance(end);
    const inputs = known === null ? features(end, guesses) : null;
    const exact =
      known ??
      Math.min(ALMOST_SURE, Math.max(STILL_ALIVE, chanceOf(network, inputs as number[], tableKind(end))));
    // Rounded, so that equal moves tie alike in both languages.
    const chance = Math.floor(1e6 * exact + 0.5) / 1e6;
    if (chance > (best.get(move)?.chance ?? -1)) best.set(move, { move, end, chance, inputs });
  }
  return [...best.values()];
}

/**
 * The moves that it is willing to make. A full hand goes to market only to win a count or escape a loss.
 * If every move loses, it makes one that does not end the round there and then.
 */
export function willing(moves: Weighed[], position: Position): Weighed[] {
  const { rules, hand } = position;
  if (moves.every(({ chance }) => !chance)) {
    const lasting = moves.filter(({ move }) => {
      const { market, debt } = afterMove(position, move);
      return market >= debt;
    });
    if (lasting.length) return lasting;
  }
  const plays = moves.filter(({ move, end }) => move.card || end.market < 0);
  const full = rules.decking && hand.length >= FULL_HAND;
  return full && plays.some(({ chance }) => chance >= STILL_ALIVE) ? plays : moves;
}

/** Of equal moves, the first that sheds the most cards at once. */
export function bestOf(moves: Weighed[]): Weighed {
  return moves.reduce((one, other) => {
    const lead = other.chance - one.chance || other.move.cards.length - one.move.cards.length;
    return lead > 0 ? other : one;
  });
}
