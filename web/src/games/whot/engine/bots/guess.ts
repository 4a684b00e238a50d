import { type Card, PICK_THREE, PICK_TWO, WHOT } from "../rules/cards";
import type { Tells } from "./memory";

/** The odds on another seat's hand of `count` cards. Any beyond `tells.count` are fresh from the market. */
export class Guess {
  /** For each unseen card, roughly the chance that it is in the hand. */
  readonly weights: number[];
  readonly score: number = 0;
  readonly whot: number;
  readonly two: number;
  readonly five: number;
  /** For each card of the hand, oldest first, how many unseen cards it could be. */
  private readonly choices: number[];

  constructor(
    readonly tells: Tells,
    readonly unseen: readonly Card[],
    readonly count: number,
  ) {
    this.choices = this.tally(() => true);
    const from = [0];
    for (let place = count - 1; place >= 0; place--) {
      from.push((from[from.length - 1] as number) + 1 / Math.max(1, this.choices[place] as number));
    }
    this.weights = unseen.map(({ id }) => from[count - (tells.barred[id] as number)] as number);
    for (let index = 0; index < unseen.length; index++) {
      this.score += (unseen[index] as Card).score * (this.weights[index] as number);
    }
    this.whot = this.holds((card) => card === WHOT);
    this.two = this.holds((card) => card.number === PICK_TWO);
    this.five = this.holds((card) => card.number === PICK_THREE);
  }

  /** The chance that the hand has any such card. */
  holds(wanted: (card: Card) => boolean): number {
    const hits = this.tally(wanted);
    let none = 1;
    for (let place = 0; place < this.count; place++) {
      // Each older card has used up one of this card's choices.
      const choices = Math.max(1, (this.choices[place] as number) - place);
      none *= Math.max(0, 1 - (hits[place] as number) / choices);
    }
    return 1 - none;
  }

  private tally(wanted: (card: Card) => boolean): number[] {
    const totals: number[] = [];
    for (let place = 0; place <= this.count; place++) totals.push(0);
    for (const card of this.unseen) {
      const place = this.tells.barred[card.id] as number;
      if (wanted(card)) totals[place] = (totals[place] as number) + 1;
    }
    for (let place = 1; place < this.count; place++) {
      totals[place] = (totals[place] as number) + (totals[place - 1] as number);
    }
    return totals;
  }
}

export type Guesser = (seat: number, count: number) => Guess;

/** Keeps its guesses, since the lines of one decision mostly share them. */
export function guesser(tells: readonly Tells[], unseen: readonly Card[]): Guesser {
  const made = new Map<number, Guess>();
  return (seat, count) => {
    const key = count * tells.length + seat;
    const guess = made.get(key) ?? new Guess(tells[seat] as Tells, unseen, count);
    made.set(key, guess);
    return guess;
  };
}
