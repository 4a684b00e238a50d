import { Round } from "../rules/round";
import { seedHash } from "../rules/shuffle";
import { noScore, type Score, scored } from "./match";
import type { Setup } from "./setup";

export const YOUR_SEAT = 0;
export const YOUR_ID = 0;

/** One person and their bots. It never changes: `dealAgain` and `play` give the next table. */
export interface Table {
  setup: Setup;
  match: Score;
  /** How many have been dealt here. */
  rounds: number;
  /** Rises with every deal and move. */
  step: number;
  round: Round;
  nextSeed: string;
}

/** The member in each seat: the person, then the bots. */
export function seatsOf({ bots }: Setup): number[] {
  return Array.from({ length: bots.length + 1 }, (_, seat) => YOUR_ID + seat);
}

export function newTable(setup: Setup, seed: string, nextSeed: string): Table {
  return { setup, match: noScore(seatsOf(setup)), rounds: 1, step: 1, round: deal(setup, 0, seed), nextSeed };
}

/** The first turn moves one seat on with each round. */
export function dealAgain(table: Table, nextSeed: string): Table {
  const round = deal(table.setup, (table.round.first + 1) % table.round.players, table.nextSeed);
  return { ...table, rounds: table.rounds + 1, step: table.step + 1, round, nextSeed };
}

export function play(table: Table, move: string): Table {
  const round = table.round.apply(move);
  const { outcome, seed } = round;
  const match = outcome ? scored(table.match, seatsOf(table.setup), outcome, seed) : table.match;
  return { ...table, step: table.step + 1, round, match };
}

function deal({ settings: { game, rules }, bots }: Setup, first: number, seed: string): Round {
  return Round.replay({ game, players: bots.length + 1, rules, first, seed, seed_hash: seedHash(seed) });
}
