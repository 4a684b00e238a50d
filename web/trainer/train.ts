import type { Random } from "../src/games/whot/engine/bots/bot";
import { anyOf, atRandom } from "../src/games/whot/engine/bots/easy";
import { features } from "../src/games/whot/engine/bots/features";
import { guesser } from "../src/games/whot/engine/bots/guess";
import { byHabit } from "../src/games/whot/engine/bots/medium";
import { Memory } from "../src/games/whot/engine/bots/memory";
import { activations, chanceOf, type Layer } from "../src/games/whot/engine/bots/network";
import { hasWon, type Position } from "../src/games/whot/engine/bots/position";
import { linesFrom } from "../src/games/whot/engine/bots/runs";
import { dealEvents } from "../src/games/whot/engine/rules/deal";
import type { Move } from "../src/games/whot/engine/rules/moves";
import { apply, legal } from "../src/games/whot/engine/rules/rules";
import { handOf, type State, topOf } from "../src/games/whot/engine/rules/state";
import type { GameEvent } from "../src/net/messages";
import { Learner } from "./learner";
import { anyTable, CLASSIC, quickDeal } from "./tables";

const INPUTS = 86;
const HIDDEN = [40, 16];
const LAMBDA = 0.6;
const EXPLORE = 0.04;
const MOST_MOVES = 600;
const REPORT_EVERY = 20_000;

type Level = "easy" | "medium" | "hard";

/** A line that was taken. `best` is higher than `chance` where it was taken to explore. */
interface Taken {
  first: Move;
  all: number[][] | null;
  chance: number;
  best: number;
}

/** The mulberry32 generator. */
function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

function positionIn(state: State): Position {
  const { rules, turn, demand, debt, deck, pile } = state;
  const counts = state.hands.map((hand) => hand.length);
  const market = deck.length + (rules.empty_market === "reshuffle" ? pile.length - 1 : 0);
  return {
    rules,
    seat: turn,
    hand: handOf(state, turn),
    counts,
    top: topOf(state),
    demand,
    debt,
    turn,
    market,
  };
}

function take(layers: Layer[], position: Position, memory: Memory, explore: Random | null): Taken {
  const guessAt = guesser(memory.tells, memory.unseen(position.hand));
  const lines = linesFrom(position).map(({ first, end }) => {
    const all = hasWon(end) ? null : activations(layers, features(end, guessAt));
    return { first, all, chance: all ? chanceOf(all) : 1, best: 0 };
  });
  const best = lines.reduce((one, other) => (other.chance > one.chance ? other : one));
  const taken = explore && explore() < EXPLORE ? anyOf(lines, explore) : best;
  taken.best = best.chance;
  return taken;
}

/** Plays a round, and gives each seat's share of the win. A learner learns from it by TD(lambda). */
function playRound(
  dealt: State,
  levels: Level[],
  layers: Layer[],
  random: Random,
  learner?: Learner,
): number[] {
  let state = dealt;
  const memory = new Memory(state.rules, levels.length).watch(dealEvents(state));
  const trails: Taken[][] = levels.map(() => []);
  for (let moves = 0; !state.outcome && moves < MOST_MOVES; moves++) {
    let move: Move;
    if (state.announcing !== null) move = legal(state)[0] as Move;
    else if (levels[state.turn] === "easy") move = atRandom(handOf(state, state.turn), legal(state), random);
    else if (levels[state.turn] === "medium") move = byHabit(positionIn(state), legal(state));
    else {
      const taken = take(layers, positionIn(state), memory, learner ? random : null);
      trails[state.turn]?.push(taken);
      move = taken.first;
    }
    const events: GameEvent[] = [];
    state = apply(state, move, events);
    memory.watch(events);
  }
  const winners = state.outcome?.winners ?? [];
  return trails.map((trail, seat) => {
    const share = winners.includes(seat) ? 1 / winners.length : 0;
    let target = share;
    for (const { all, chance, best } of trail.reverse()) {
      if (all) learner?.learn(all, chance - target);
      // Crediting what exploring gave up keeps the target that of the best play.
      target = best + LAMBDA * (target - chance);
    }
    return share;
  });
}

function winRate(layers: Layer[], against: Level, rounds: number): string {
  const random = seeded(0);
  let wins = 0;
  for (let round = 0; round < rounds; round++) {
    wins += playRound(quickDeal(CLASSIC, 2, random), ["hard", against], layers, random)[0] as number;
  }
  return `${((100 * wins) / rounds).toFixed(1)}% against ${against}`;
}

export interface Plan {
  rounds: number;
  seed: number;
  /** The first learning rate, which falls to a twentieth of itself. */
  rate: number;
  /** Weights to go on from. */
  start?: number[][][];
}

/** Trains against itself, medium and easy. Yields the weights so far, with a line about them. */
export function* train({ rounds, seed, rate, start }: Plan): Generator<{ layers: Layer[]; note: string }> {
  const random = seeded(seed);
  const learner = start ? new Learner(start) : Learner.fresh([INPUTS, ...HIDDEN, 1], random);
  for (let round = 1; round <= rounds; round++) {
    learner.rate = rate * (1 - (0.95 * round) / rounds);
    const { rules, players } = anyTable(random);
    const rival = () => anyOf<Level>(["easy", "easy", "medium", "medium", "hard"], random);
    const levels: Level[] = ["hard", ...Array.from({ length: players - 1 }, rival)];
    playRound(quickDeal(rules, players, random), levels, learner.layers, random, learner);
    if (round % REPORT_EVERY && round < rounds) continue;
    const layers = learner.average.map((layer) => layer.map((row) => row.map((one) => +one.toFixed(3))));
    const rates = (["easy", "medium"] as const).map((level) => winRate(layers, level, 1000));
    yield { layers, note: `${round} rounds: ${rates.join(", ")}` };
  }
}
