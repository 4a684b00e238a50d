// Plays rounds with a network in every seat, and gives `scripts/train_whot.py` examples to learn from.
import type { Random } from "../src/games/whot/engine/bots/bot";
import { anyOf } from "../src/games/whot/engine/bots/easy";
import { tableKind } from "../src/games/whot/engine/bots/features";
import { Guesses } from "../src/games/whot/engine/bots/guess";
import { Memory } from "../src/games/whot/engine/bots/memory";
import { type Network, type Packed, unpack } from "../src/games/whot/engine/bots/network";
import type { Position } from "../src/games/whot/engine/bots/position";
import { bestOf, type Weighed, weigh, willing } from "../src/games/whot/engine/bots/weighing";
import { dealEvents } from "../src/games/whot/engine/rules/deal";
import type { Move } from "../src/games/whot/engine/rules/moves";
import { apply, legal } from "../src/games/whot/engine/rules/rules";
import { handOf, type State, topOf } from "../src/games/whot/engine/rules/state";
import type { GameEvent } from "../src/net/messages";
import { anyTable, quickDeal } from "./tables";

interface Style {
  /** Of TD(lambda). At 1, a target is simply how the round ended. */
  lambda: number;
  /** How often it makes any move at all. The coach has to judge bad moves too. */
  explore: number;
  /** Otherwise, it takes any move whose chance is about this near the best. */
  near: number;
  mostMoves: number;
}

const STYLES = {
  learning: { lambda: 0.6, explore: 0.025, near: 0.01, mostMoves: 400 },
  earnest: { lambda: 1, explore: 0, near: 0, mostMoves: 2000 },
} satisfies Record<string, Style>;

/** The share of forced moves that give an example. */
const FORCED = 0.3;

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

function take(network: Network, style: Style, position: Position, memory: Memory, random: Random): Weighed {
  const moves = weigh(network, new Guesses(memory, position));
  const wanted = willing(moves, position);
  const best = bestOf(wanted).chance;
  const near = wanted.filter(({ chance }) => chance >= best - (best < 1 ? style.near * random() : 0));
  return anyOf(random() < style.explore && best < 1 ? moves : near, random);
}

/** Each position that a seat chose, as its inputs, its kind of table, and its target by TD(lambda). */
function playRound(dealt: State, network: Network, style: Style, random: Random): number[][] {
  let state = dealt;
  const memory = new Memory(state.rules, state.hands.length, [...state.hands.keys()]).watch(
    dealEvents(state),
  );
  const trails: Weighed[][] = state.hands.map(() => []);
  for (let moves = 0; !state.outcome && moves < style.mostMoves; moves++) {
    const open = legal(state);
    let move = open[0] as Move;
    if (state.announcing === null && (open.length > 1 || random() < FORCED)) {
      const taken = take(network, style, positionIn(state), memory, random);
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
    for (const { inputs, chance, end } of trail.reverse()) {
      if (inputs) examples.push([...inputs, tableKind(end), target]);
      // What exploring gave up is not credited back. Every seat would then expect to gain from a long round.
      target = chance + style.lambda * (target - chance);
    }
  });
  return examples;
}

export function selfPlay(
  packed: Packed,
  style: keyof typeof STYLES,
  rounds: number,
  seed: number,
): Float32Array {
  const [network, random] = [unpack(packed), seeded(seed)];
  const examples: number[][] = [];
  for (let round = 0; round < rounds; round++) {
    const { rules, players } = anyTable(random);
    examples.push(...playRound(quickDeal(rules, players, random), network, STYLES[style], random));
  }
  const width = examples[0]?.length ?? 0;
  const table = new Float32Array(examples.length * width);
  for (const [row, example] of examples.entries()) table.set(example, row * width);
  return table;
}
