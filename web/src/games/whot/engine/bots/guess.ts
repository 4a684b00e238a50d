import { type Card, DECKS, PICK_THREE, PICK_TWO, WHOT } from "../rules/cards";
import { type Memory, noOdds, type Odds, sum } from "./memory";
import { type Position, playableOn } from "./position";

const BALANCING_PASSES = 2;

/** The odds on every card that one seat cannot see, when it is to move. */
export class Guesses {
  /** The cards in the market and the other hands, once each. */
  readonly kinds: Card[];
  readonly ids: number[];
  /** By card id: their copies. */
  readonly copies: number[];
  /** How many they are in all. */
  readonly unseen: number;
  /** As in `Memory`, but each card's odds add up to 1. */
  readonly hands: Odds[][];
  readonly pile: readonly Card[];
  /** If not, any unseen card is as likely to be anywhere. */
  readonly informed: boolean;
  private readonly fresh: Odds;
  private readonly matches = noOdds();
  private readonly made = new Map<number, Guess>();

  constructor(
    memory: Memory,
    readonly start: Position,
  ) {
    this.copies = memory.left.slice();
    for (const { id } of start.hand) this.copies[id] = Math.max(0, (this.copies[id] as number) - 1);
    this.kinds = [...DECKS[start.rules.deck], WHOT].filter(({ id }) => this.copies[id]);
    this.unseen = sum(this.copies);
    this.pile = memory.pile;
    this.ids = this.kinds.map(({ id }) => id);
    this.informed = memory.followed.length > 0;
    const market = this.informed ? memory.market : memory.left;
    const hands = memory.hands.map((hand, seat) => {
      if (seat === start.seat) return [];
      return this.informed ? hand : Array<Odds>(start.counts[seat] as number).fill(market);
    });
    const factors = this.balance(([] as Odds[]).concat(...hands), market, memory.left);
    const balanced = (odds: Odds) => {
      const total = dot(odds, factors, this.ids) || 1;
      const shares = noOdds();
      for (const id of this.ids) shares[id] = ((odds[id] as number) * (factors[id] as number)) / total;
      return shares;
    };
    this.hands = hands.map((hand) => hand.map(balanced));
    this.fresh = balanced(market);
  }

  /** The guess at a seat's hand once it holds `count` cards. The lines of one decision mostly share them. */
  at(seat: number, count: number): Guess {
    const key = count * this.hands.length + seat;
    let guess = this.made.get(key);
    if (!guess) {
      const hand = this.hands[seat] as Odds[];
      guess = new Guess([...hand, ...Array<Odds>(count - hand.length).fill(this.fresh)], this);
      this.made.set(key, guess);
    }
    return guess;
  }

  /** Whether the next player's hand is free of cards from a reshuffle that is yet to come. */
  foresees({ turn, counts, rules }: Position): boolean {
    return rules.empty_market === "count" || counts[turn] === this.start.counts[turn];
  }

  /** The share of the unseen cards that this one could be played on. */
  openings(card: Card): number {
    if (!this.matches[card.id]) {
      let matches = 0;
      for (const other of playableOn(card, null, 0, this.start.rules)) {
        if (other !== WHOT) matches += this.copies[other.id] as number;
      }
      this.matches[card.id] = matches / Math.max(1, this.unseen);
    }
    return this.matches[card.id] as number;
  }

  /**
   * Each hidden card is some card, and each unseen card is somewhere. This gives a factor for each card's odds
   * that about meets both, by scaling for each in turn.
   */
  private balance(held: Odds[], market: Odds, left: number[]): number[] {
    const { ids, copies } = this;
    const factors = noOdds();
    for (const id of ids) factors[id] = (copies[id] as number) / (left[id] as number);
    for (let pass = 0; pass < BALANCING_PASSES; pass++) {
      const placed = noOdds();
      for (let place = 0; place <= held.length; place++) {
        const odds = place < held.length ? (held[place] as Odds) : market;
        const cards = place < held.length ? 1 : Math.max(0, this.unseen - held.length);
        const share = cards / (dot(odds, factors, ids) || 1);
        for (let at = 0; at < ids.length; at++) {
          const id = ids[at] as number;
          placed[id] = (placed[id] as number) + share * (odds[id] as number);
        }
      }
      for (const id of ids) factors[id] = (copies[id] as number) / ((placed[id] as number) || 1);
    }
    return factors;
  }
}

function dot(odds: Odds, factors: number[], ids: number[]): number {
  let total = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    total += (odds[id] as number) * (factors[id] as number);
  }
  return total;
}

const ofNumber = (number: number) => DECKS.uniform.filter((card) => card.number === number);
const [TWOS, FIVES] = [ofNumber(PICK_TWO), ofNumber(PICK_THREE)];

/** The odds on one hand. */
export class Guess {
  readonly count: number;
  /** By card id: how many of that card it is expected to hold. */
  readonly weights = noOdds();
  readonly score: number = 0;
  readonly whot: number;
  readonly two: number;
  readonly five: number;
  /** For each card of the hand, the part of its odds that the older cards have not used up. */
  private readonly room: number[] = [];
  private readonly follows = noOdds();

  constructor(
    private readonly hand: readonly Odds[],
    private readonly guesses: Guesses,
  ) {
    const { kinds, ids, copies } = guesses;
    const { weights } = this;
    this.count = hand.length;
    for (const odds of hand) {
      let used = 0;
      for (let at = 0; at < ids.length; at++) {
        const id = ids[at] as number;
        used += ((odds[id] as number) * (weights[id] as number)) / (copies[id] as number);
        weights[id] = (weights[id] as number) + (odds[id] as number);
      }
      this.room.push(Math.max(0.01, 1 - used));
    }
    for (const { id, score } of kinds) this.score += score * (this.weights[id] as number);
    this.whot = this.holds([WHOT]);
    this.two = this.holds(TWOS);
    this.five = this.holds(FIVES);
  }

  /** The chance that the hand has any of these cards. */
  holds(wanted: readonly Card[]): number {
    let none = 1;
    for (let place = 0; place < this.count; place++) {
      const odds = this.hand[place] as Odds;
      let hits = 0;
      for (let at = 0; at < wanted.length; at++) hits += odds[(wanted[at] as Card).id] as number;
      none *= Math.max(0, 1 - hits / (this.room[place] as number));
    }
    return 1 - none;
  }

  /** The chance that the hand has nothing to match this card. */
  stoppedBy(card: Card): number {
    this.follows[card.id] ||= this.holds(playableOn(card, null, 0, this.guesses.start.rules));
    return 1 - (this.follows[card.id] as number);
  }

  /** Whether it is certain that the hand has none of these cards. */
  lacks(wanted: readonly Card[]): boolean {
    return wanted.every(({ id }) => !this.weights[id]);
  }
}
