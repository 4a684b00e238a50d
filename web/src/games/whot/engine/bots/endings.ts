// What a line is worth where the round is over, or as good as over.
import type { Card } from "../rules/cards";
import { mayFinishOn } from "../rules/effects";
import type { Guesses } from "./guess";
import { sum } from "./memory";
import { goToMarket, hasWon, type Position, playableOn } from "./position";

/** Only what is certain is given 0 or 1, and a loss now ranks below a loss that a rival may yet miss. */
export const ALMOST_LOST = 0.000001;
export const LOST_NEXT = 0.000002;
export const STILL_ALIVE = 0.000003;
export const ALMOST_SURE = 0.999999;

const DEALS = 128;

export class Endings {
  private deals: Deal[] | undefined;

  constructor(private readonly guesses: Guesses) {}

  /** The chance of winning, or null if the round is still open. */
  chance(end: Position): number | null {
    if (hasWon(end)) return 1;
    if (end.market < 0) return this.byCount(end);
    if (end.turn === end.seat || !this.guesses.foresees(end)) return null;
    const { rules, debt, counts, turn } = end;
    const rival = this.guesses.at(turn, counts[turn] as number);
    const takes = playableOn(end.top, end.demand, debt, rules);
    if (end.market < (debt || 1)) {
      const counted = goToMarket({ ...end, counts: counts.slice() });
      if (rival.lacks(takes)) return this.byCount(counted);
      const mayDraw = debt || !rules.must_play;
      if (mayDraw && counts.length === 2 && this.settled(counted) === 0) return LOST_NEXT;
    }
    if (rival.count > 1) return null;
    const others = this.guesses.kinds.filter((card) => !takes.includes(card) || !mayFinishOn(card, rules));
    return rival.lacks(others) ? LOST_NEXT : null;
  }

  private byCount(end: Position): number {
    const settled = this.settled(end);
    if (settled !== null) return settled;
    const { start } = this.guesses;
    this.deals ??= dealsFrom(this.guesses);
    const shuffledIn = this.shuffledIn(end);
    const luck = fixedLuck();
    let wins = 0;
    for (const deal of this.deals) {
      const market = [...deal.market, ...shuffledIn];
      const scores = end.counts.map((count, seat) => {
        const own = seat === end.seat;
        let score = own ? scoreOf(end.hand) : (deal.scores[seat] as number);
        const drawn = count - (own ? end.hand.length : (start.counts[seat] as number));
        for (let card = 0; card < drawn; card++) {
          score += market.splice(Math.floor(luck() * market.length), 1)[0]?.score ?? 0;
        }
        return score;
      });
      const lowest = scores.filter((score) => score === Math.min(...scores));
      if (scores[end.seat] === lowest[0]) wins += 1 / lowest.length;
    }
    return Math.min(ALMOST_SURE, Math.max(ALMOST_LOST, wins / DEALS));
  }

  /** 1 or 0 if the count is won or lost however the unseen cards lie. */
  private settled(end: Position): number | null {
    const { kinds, copies } = this.guesses;
    const unseen = kinds.flatMap((card) => Array<Card>(copies[card.id] as number).fill(card));
    const scores = [...unseen, ...this.shuffledIn(end)].map(({ score }) => score).sort((a, b) => a - b);
    const least = (count: number) => sum(scores.slice(0, count));
    const most = (count: number) => sum(scores.slice(Math.max(0, scores.length - count)));
    const [own, blind] = [scoreOf(end.hand), (end.counts[end.seat] as number) - end.hand.length];
    const rivals = end.counts.filter((_, seat) => seat !== end.seat).sort((a, b) => a - b);
    if (own + most(blind) < least(rivals[0] as number)) return 1;
    // The rivals with the fewest cards cannot all count more than the dearest cards would give them.
    const beaten = rivals.some(
      (_, last) => (own + least(blind)) * (last + 1) > most(sum(rivals.slice(0, last + 1))),
    );
    return beaten ? 0 : null;
  }

  /** Where the pile is reshuffled, a count comes only once all of it but the top card has been drawn. */
  private shuffledIn({ rules, hand, top }: Position): Card[] {
    if (rules.empty_market === "count") return [];
    const cards = [...this.guesses.pile, ...this.guesses.start.hand];
    for (const card of [...hand, top]) cards.splice(cards.indexOf(card), 1);
    return cards;
  }
}

/** One way in which the unseen cards may lie: each rival's score, and the cards that are left. */
interface Deal {
  scores: number[];
  market: Card[];
}

function dealsFrom({ kinds, copies, hands }: Guesses): Deal[] {
  const luck = fixedLuck();
  const unseen = kinds.flatMap((card) => Array<Card>(copies[card.id] as number).fill(card));
  return Array.from({ length: DEALS }, () => {
    const market = unseen.slice();
    const scores = hands.map((hand) => {
      let score = 0;
      for (const odds of hand) {
        // The small term fills a place whose every card has been dealt to another.
        const weights = market.map(({ id }) => (odds[id] as number) / (copies[id] as number) + 1e-9);
        let [mark, index] = [luck() * sum(weights), 0];
        for (; index < market.length - 1; index++) {
          mark -= weights[index] as number;
          if (mark < 0) break;
        }
        score += market.splice(index, 1)[0]?.score ?? 0;
      }
      return score;
    });
    return { scores, market };
  });
}

/** Always the same numbers, in both languages, so that a position always gets the same advice. */
function fixedLuck(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const scoreOf = (cards: readonly Card[]) => cards.reduce((total, { score }) => total + score, 0);
