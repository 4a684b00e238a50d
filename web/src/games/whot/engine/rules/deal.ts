import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Deal, GameEvent, Problem } from "../../../../net/messages";
import { SMALLEST_MARKET } from "../generated";
import { type Card, DECKS, WHOT } from "./cards";
import { callOf } from "./effects";
import { RefusalError, readCard } from "./moves";
import type { Rules } from "./options";
import type { State } from "./state";

type Layout = Pick<State, "hands" | "pile" | "deck">;

export function fullDeck(rules: Rules): Card[] {
  return [...DECKS[rules.deck], ...Array<Card>(rules.whots).fill(WHOT)];
}

export function seedHash(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** Shuffle `number` of a round, top card first. It is part of the record format, so it never changes. */
export function shuffled<T>(cards: readonly T[], seed: string, number: number): T[] {
  return cards
    .map((card, position) => ({ card, key: seedHash(`${seed}:${number}:${position}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}

/** Why that many players cannot start under these rules, with the figures. */
export function dealProblem(
  rules: Rules,
  players: number,
): (Problem & { left: number; needed: number }) | null {
  const left = fullDeck(rules).length - players * rules.hand;
  if (left >= SMALLEST_MARKET) return null;
  const reason =
    `A \`hand\` of ${rules.hand} for ${players} players leaves ${left} cards, ` +
    `and the market needs ${SMALLEST_MARKET}. Deal fewer cards.`;
  return { code: "too-few-cards", reason, left, needed: SMALLEST_MARKET };
}

export function start(rules: Rules, players: number, first: number, seed: string, deal?: Deal | null): State {
  const { hands, pile, deck } = deal ? prepared(deal, players) : dealt(rules, players, seed);
  const calm = { reshuffles: 0, debt: 0, demand: null, announcing: null, outcome: null };
  return { rules, seed, hands, pile, deck, turn: first, ...calm };
}

export function dealEvents({ hands, pile }: State): GameEvent[] {
  const source = "deck";
  return [
    ...hands.flatMap((hand, seat) =>
      hand.map(({ name }) => ({ kind: "deal", seat, source, target: `${seat}`, card: name, seen_by: seat })),
    ),
    ...pile.map(
      ({ name }): GameEvent => ({ kind: "turn-up", source, target: "pile", card: name, seen_by: "all" }),
    ),
  ];
}

function dealt(rules: Rules, players: number, seed: string): Layout {
  const problem = dealProblem(rules, players);
  if (problem) throw new RefusalError(problem.code, problem.reason);
  const cards = shuffled(fullDeck(rules), seed, 0);
  const hands = Array.from({ length: players }, () => cards.splice(0, rules.hand));
  // Cards are turned until a plain one lies on top, or there are no more.
  const turned = cards.findIndex((card) => !callOf(card, rules)) + 1 || cards.length;
  return { hands, pile: cards.slice(0, turned), deck: cards.slice(turned) };
}

function prepared({ hands, pile, deck = [] }: Deal, players: number): Layout {
  if (hands.length !== players || [...hands, pile].some((part) => !part.length)) {
    throw new RefusalError("bad-record", "`deal` needs a pile, and a hand for each player.");
  }
  return {
    hands: hands.map((hand) => hand.map(readCard)),
    pile: pile.map(readCard),
    deck: deck.map(readCard),
  };
}
