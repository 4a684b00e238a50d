import type { GameEvent } from "../../../../net/messages";
import { CARD_IDS, type Card, cardNamed, DECKS, type Shape, WHOT } from "../rules/cards";
import { fullDeck } from "../rules/deal";
import type { Rules } from "../rules/options";
import { playableOn } from "./position";

/** By card id: how likely one hidden card is to be each card. Only what is impossible has 0. */
export type Odds = number[];

// What a move does to the odds that its player holds some other card. Python's `memory.py` explains each.
const PASSED_OVER = 0.6;
const SPENT_WHOT = 0.17;
const LEFT_BEHIND = 0.25;
const ASKED_FOR = 2.5;
const HELD_BACK = 0.4;

const NO_ODDS: Odds = Array.from({ length: CARD_IDS }, () => 0.5).fill(0);
export const noOdds = () => NO_ODDS.slice();

/** What anyone who watched the round could tell of the other hands. It reads no hidden face. */
export class Memory {
  /** For each seat, the odds of each of its cards, oldest first. */
  readonly hands: Odds[][];
  /** The odds of a card in the market. */
  market = noOdds();
  /** By card id: the copies that are not in the pile. */
  readonly left = noOdds();
  readonly pile: Card[] = [];
  private demand: Shape | null = null;
  private debt = 0;
  private debtor = 0;
  private last: GameEvent | undefined;

  /** It keeps odds on the hands of the `followed` seats. */
  constructor(
    private readonly rules: Rules,
    players: number,
    readonly followed: readonly number[],
  ) {
    this.hands = Array.from({ length: players }, () => []);
    this.restock(fullDeck(rules));
  }

  watch(events: readonly GameEvent[]): this {
    for (const event of events) {
      const { kind } = event;
      const seat = event.seat ?? 0;
      const hand = this.hands[seat] as Odds[];
      if (kind === "play") {
        const card = cardNamed(event.card as string) as Card;
        // Of several cards laid at once, only the first was chosen over others.
        if (this.last?.kind !== "play" || this.last.seat !== seat) this.chose(hand, card);
        this.played(hand, card);
      } else if (kind === "draw" || (kind === "pick" && this.debt && seat === this.debtor)) this.drew(hand);
      else if (kind === "turn-up") this.lay(cardNamed(event.card as string) as Card);
      else if (kind === "reshuffle") this.restock(this.pile.splice(0, this.pile.length - 1));
      else if (kind === "demand") {
        this.demand = event.shape as Shape;
        for (const card of DECKS[this.rules.deck]) {
          if (card.shape === this.demand) scale(hand, card, ASKED_FOR);
        }
      } else if (kind === "pick-two" || kind === "pick-three") {
        this.debt = event.count as number;
        this.debtor = Number(event.target);
      }
      const takes = kind === "deal" || kind === "draw" || kind === "pick";
      if (takes && this.followed.includes(seat)) hand.push(this.market.slice());
      this.last = event;
    }
    return this;
  }

  private get top(): Card {
    return this.pile[this.pile.length - 1] as Card;
  }

  private get playable(): readonly Card[] {
    return playableOn(this.top, this.demand, this.debt, this.rules);
  }

  private chose(hand: Odds[], card: Card): void {
    for (const other of this.playable) {
      if (other !== WHOT && other !== card) scale(hand, other, card === WHOT ? SPENT_WHOT : PASSED_OVER);
    }
    if (!this.rules.decking) return;
    for (const other of DECKS[this.rules.deck]) {
      if (other !== card && other.number === card.number) scale(hand, other, LEFT_BEHIND);
    }
  }

  /** Any card of the hand may have been the one played, so each that stays is one of two neighbours. */
  private played(hand: Odds[], card: Card): void {
    const totals = hand.map((odds) => sum(odds) || 1);
    const fits = hand.map((odds, place) => (odds[card.id] as number) / (totals[place] as number));
    let before = 0;
    for (let place = 0; place < hand.length - 1; place++) {
      before += fits[place] as number;
      const after = sum(fits.slice(place + 1));
      const [odds, next] = [hand[place] as Odds, hand[place + 1] as Odds];
      const [stayed, moved] = before + after ? [after / (before + after), before / (before + after)] : [0, 1];
      const [own, other] = [stayed / (totals[place] as number), moved / (totals[place + 1] as number)];
      for (let id = 0; id < CARD_IDS; id++)
        odds[id] = own * (odds[id] as number) + other * (next[id] as number);
    }
    hand.pop();
    this.lay(card);
    this.demand = null;
    this.debt = 0;
  }

  /** A draw proves that the hand has no match only where the rules make a player play. */
  private drew(hand: Odds[]): void {
    const proof = this.rules.must_play && !this.debt;
    for (const card of this.playable) scale(hand, card, proof ? 0 : HELD_BACK);
    this.debt = 0;
  }

  private lay(card: Card): void {
    const copies = Math.max(1, this.left[card.id] as number);
    this.left[card.id] = copies - 1;
    for (const hand of [...this.hands, [this.market]]) scale(hand, card, (copies - 1) / copies);
    this.pile.push(card);
  }

  private restock(cards: readonly Card[]): void {
    this.market = noOdds();
    for (const { id } of cards) {
      this.market[id] = (this.market[id] as number) + 1;
      this.left[id] = (this.left[id] as number) + 1;
    }
  }
}

function scale(hand: readonly Odds[], { id }: Card, factor: number): void {
  for (const odds of hand) odds[id] = (odds[id] as number) * factor;
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] as number;
  return total;
}
