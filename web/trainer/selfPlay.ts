// Plays rounds with a network in every seat, and gives `scripts/train_whot.py` examples to learn from.
import type { Random } from "../src/games/whot/engine/bots/bot";
import { anyOf } from "../src/games/whot/engine/bots/easy";
import { Guesses } from "../src/games/whot/engine/bots/guess";
import { Memory } from "../src/games/whot/engine/bots/memory";
import { type Layer, type Packed, unpack } from "../src/games/whot/engine/bots/network";
import type { Position } from "../src/games/whot/engine/bots/position";
import { bestOf, type Weighed, weigh, willing } from "../src/games/whot/engine/bots/weighing";
import { dealEvents } from "../src/games/whot/engine/rules/deal";
import type { Move } from "../src/games/whot/engine/rules/moves";
import { apply, legal } from "../src/games/whot/engine/rules/rules";
import { handOf, type State, topOf } from "../src/games/whot/engine/rules/state";
import type { GameEvent } from "../src/net/messages";
import { anyTable, quickDeal } from "./tables";

const LAMBDA = 0.6;
/** How often it makes any move at all. The coach has to judge bad moves too. */
const EXPLORE = 0.025;
/** Otherwise, it takes any move whose chance is about this near the best. */
const NEAR = 0.01;
/** The share of forced moves that it learns from. */
const FORCED = 0.3;
const MOST_MOVES = 400;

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

function take(layers: Layer[], position: Position, memory: Memory, random: Random): Weighed {
  const moves = weigh(layers, new Guesses(memory, position));
  const wanted = willing(moves, position);
  const best = bestOf(wanted).chance;
  const near = wanted.filter(({ chance }) => chance >= best - (best < 1 ? NEAR * random() : 0));
  return anyOf(random() < EXPLORE && best < 1 ? moves : near, random);
}

/** Each position that a seat chose, with its target by TD(lambda) after its inputs. */
function playRound(dealt: State, layers: Layer[], random: Random): number[][] {
  let state = dealt;
  const memory = new Memory(state.rules, state.hands.length, [...state.hands.keys()]).watch(
    dealEvents(state),
  );
  const trails: Weighed[][] = state.hands.map(() => []);
  for (let moves = 0; !state.outcome && moves < MOST_MOVES; moves++) {
    const open = legal(state);
    let move = open[0] as Move;
    if (state.announcing === null && (open.length > 1 || random() < FORCED)) {
      const taken = take(layers, positionIn(state), memory, random);
      trails[state.turn]?.push(taken);
      move = taken.move;
    }
    const events: GameEvent[] = [];
    state = apply(state, move, events);
    memory.watch(events);
  }
  // A round that will not end is lost by all, so that stalling never pays.
  const winners = state.outcome?.winners ?? [];
  const examples: number[][] = [];
  trails.forEach((trail, seat) => {
    let target = winners.includes(seat) ? 1 / winners.length : 0;
    for (const { inputs, chance } of trail.reverse()) {
      if (inputs) examples.push([...inputs, target]);
      // What exploring gave up is not credited back. Every seat would then expect to gain from a long round.
      target = chance + LAMBDA * (target - chance);
    }
  });
  return examples;
}

export function selfPlay(network: Packed[], rounds: number, seed: number): Float32Array {
  const [layers, random] = [network.map(unpack), seeded(seed)];
  const examples: number[][] = [];
  for (let round = 0; round < rounds; round++) {
    const { rules, players } = anyTable(random);
    examples.push(...playRound(quickDeal(rules, players, random), layers, random));
  }
  const width = examples[0]?.length ?? 0;
  const table = new Float32Array(examples.length * width);
  for (const [row, example] of examples.entries()) table.set(example, row * width);
  return table;
}
