import { type Card, GENERAL_MARKET, HOLD_ON, PICK_THREE, PICK_TWO, SUSPENSION, WHOT } from "../rules/cards";
import { isSpecial } from "../rules/legal";
import type { Rules } from "../rules/options";

/** A hand full of specials has too many chains to try them all. */
const STEPS = 24;

/** Whether the turn comes straight back, if a pick goes unanswered. */
export function keepsTurn({ number }: Card, rules: Rules, players: number): boolean {
  if (number === GENERAL_MARKET) return rules.market_again;
  if (number === HOLD_ON) return rules.hold_on === "again" || players === 2;
  if (number === SUSPENSION) return rules.suspension && players === 2;
  return (number === PICK_TWO || number === PICK_THREE) && players === 2;
}

/** For each card of a hand, the most cards that can be shed in one run that starts with it. */
export function chains(hand: readonly Card[], rules: Rules, players: number): number[] {
  const played = hand.map(() => false);
  let steps = 0;

  function from(index: number, left: number): number {
    const card = hand[index] as Card;
    if (left === 1) return rules.finish_on_special || !isSpecial(card, rules) ? 1 : 0;
    if (!keepsTurn(card, rules, players) || steps++ >= STEPS) return 1;
    played[index] = true;
    let longest = 0;
    for (let other = 0; other < hand.length && longest < left - 1; other++) {
      const next = hand[other] as Card;
      if (!played[other] && (next.suit === card.suit || next.number === card.number || next === WHOT)) {
        longest = Math.max(longest, from(other, left - 1));
      }
    }
    played[index] = false;
    return 1 + longest;
  }

  return hand.map((_, index) => {
    steps = 0;
    return from(index, hand.length);
  });
}
