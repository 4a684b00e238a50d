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
import type { Rules } from "../src/games/whot/engine/rules/options";
import { apply, legal } from "../src/games/whot/engine/rules/rules";
import { handOf, type State, topOf } from "../src/games/whot/engine/rules/state";
import type { GameEvent } from "../src/net/messages";
import { Learner, type Weights } from "./learner";
import { basicTable, CLASSIC, extraTable, PARTY, quickDeal, type Table } from "./tables";

const BASIC_INPUTS = 86;
/** The inputs after those, which are 0 unless a table has decking, blocks or plain 5s. */
const EXTRA_INPUTS = 25;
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
    else if (levels[state.turn] === "medium") move = byHabit(positionIn(state));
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

function winRate(layers: Layer[], rules: Rules, against: Level, rounds: number): string {
  const random = seeded(0);
  let wins = 0;
  for (let round = 0; round < rounds; round++) {
    wins += playRound(quickDeal(rules, 2, random), ["hard", against], layers, random)[0] as number;
  }
  return `${((100 * wins) / rounds).toFixed(1)}% against ${against}`;
}

export interface Plan {
  /** At tables that leave the extra inputs 0. */
  rounds: number;
  /** Then at the others, changing only the extra inputs' weights. */
  extra_rounds: number;
  seed: number;
  /** Each stage's first learning rate, which falls to a twentieth of itself. */
  rate: number;
  /** Weights to go on from. */
  start?: Weights;
}

interface Stage {
  rounds: number;
  table: (random: Random) => Table;
  /** The rules of the win rates that it reports. */
  tested: Rules;
  only?: (input: number) => boolean;
}

type Report = { layers: Weights; note: string };

/** Trains against itself, medium and easy. Yields the weights so far, with a line about them. */
export function* train({ rounds, extra_rounds, seed, rate, start }: Plan): Generator<Report> {
  const random = seeded(seed);
  const basic = { rounds, table: basicTable, tested: CLASSIC };
  const layers = yield* learn(start ?? untrained(random), basic, rate, random);
  const only = (input: number) => input >= BASIC_INPUTS && input < BASIC_INPUTS + EXTRA_INPUTS;
  // With luck of its own, so that this stage can be run again alone.
  yield* learn(layers, { rounds: extra_rounds, table: extraTable, tested: PARTY, only }, rate, seeded(seed));
}

function untrained(random: Random): Weights {
  const layers = Learner.fresh([BASIC_INPUTS, ...HIDDEN, 1], random);
  const zeros = () => Array<number>(HIDDEN[0] as number).fill(0);
  layers[0]?.splice(BASIC_INPUTS, 0, ...Array.from({ length: EXTRA_INPUTS }, zeros));
  return layers;
}

function* learn(start: Weights, stage: Stage, rate: number, random: Random): Generator<Report, Weights> {
  const { rounds, table, tested, only } = stage;
  const learner = new Learner(start, only);
  let layers = start;
  for (let round = 1; round <= rounds; round++) {
    learner.rate = rate * (1 - (0.95 * round) / rounds);
    const { rules, players } = table(random);
    const rival = () => anyOf<Level>(["easy", "easy", "medium", "medium", "hard"], random);
    const levels: Level[] = ["hard", ...Array.from({ length: players - 1 }, rival)];
    playRound(quickDeal(rules, players, random), levels, learner.layers, random, learner);
    if (round % REPORT_EVERY && round < rounds) continue;
    layers = learner.average.map((layer) => layer.map((row) => row.map((one) => +one.toFixed(3))));
    const rates = (["easy", "medium"] as const).map((level) => winRate(layers, tested, level, 1000));
    yield { layers, note: `${round} rounds: under ${tested.preset}, ${rates.join(", ")}` };
  }
  return layers;
}
