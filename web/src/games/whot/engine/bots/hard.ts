import weights from "../../../../../../src/cardnight/bots/whot/weights.json";
import type { Advice } from "../../../../net/messages";
import type { Move } from "../rules/moves";
import { explain } from "./advice";
import type { Bot, Seen } from "./bot";
import { features } from "./features";
import { type Guesser, guesser } from "./guess";
import { Memory } from "./memory";
import { activations, chanceOf } from "./network";
import { hasWon, type Position, positionOf } from "./position";
import { linesFrom } from "./runs";

/** Only a line that goes out is given 1. */
const ALMOST_SURE = 0.999999;
/** Under `decking` it pays to hoard cards, but that makes a long, dull round. With this many, it plays. */
const FULL_HAND = 8;

function read(seen: Seen): [Position, Guesser] {
  const position = positionOf(seen);
  const memory = new Memory(seen.rules, seen.players).watch(seen.history);
  return [position, guesser(memory.tells, memory.unseen(position.hand))];
}

function judge(end: Position, guessAt: Guesser): number {
  if (hasWon(end)) return 1;
  // Rounded, so that equal moves tie alike in both languages.
  const chance = Math.round(1e6 * chanceOf(activations(weights, features(end, guessAt)))) / 1e6;
  return Math.min(ALMOST_SURE, chance);
}

/** The move with the best chance of winning. Of equal moves, the first that sheds the most cards at once. */
function best(position: Position, guessAt: Guesser): { move: Move; chance: number } {
  const full = position.rules.decking && position.hand.length >= FULL_HAND;
  const lines = linesFrom(position);
  const plays = lines.filter(({ first }) => first.card || !full);
  return (plays.length ? plays : lines)
    .map(({ first, end }) => ({ move: first, chance: judge(end, guessAt) }))
    .reduce((one, other) => {
      const lead = other.chance - one.chance || other.move.cards.length - one.move.cards.length;
      return lead > 0 ? other : one;
    });
}

/**
 * Works out what the others could hold, searches the runs that keep its turn, and judges where each ends
 * with a small network trained by self-play. It uses no luck.
 */
export const hard: Bot = {
  async choose(seen) {
    return seen.legal.length === 1 ? (seen.legal[0] as Move) : best(...read(seen)).move;
  },
};

/** The move that `hard` would make, and why. */
export function advise(seen: Seen): Advice {
  if (seen.view.announcing !== undefined) {
    const why = seen.view.hand.length === 1 ? "announce" : "announce-semi";
    return { move: `${seen.seat} last-card`, why, facts: {} };
  }
  const [position, guessAt] = read(seen);
  const { move, chance } = best(position, guessAt);
  const [why, facts] = explain(move, chance, position, guessAt);
  return { move: move.text, why, facts };
}
