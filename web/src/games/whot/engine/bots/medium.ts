import { GENERAL_MARKET, PICK_THREE, PICK_TWO, WHOT } from "../rules/cards";
import { isSpecial } from "../rules/legal";
import type { Move } from "../rules/moves";
import type { Bot } from "./bot";
import { chains, keepsTurn } from "./chains";
import { type Position, positionOf } from "./position";

/** The move that good habits favour, and the first of equals. It never draws by choice. */
export function byHabit({ hand, rules, counts, seat }: Position, legal: readonly Move[]): Move {
  const players = counts.length;
  const runs = chains(hand, rules, players);
  const threatened = (counts[(seat + 1) % players] as number) <= 2;

  function merit({ card, shape }: Move): number {
    if (!card) return -1000;
    const run = runs[hand.indexOf(card)] as number;
    if (run === hand.length) return 1000;
    const suited = hand.filter((other) => other !== card && other.shape === (shape ?? card.shape)).length;
    // Keep a Whot for the end, unless the rules forbid going out on it.
    if (card === WHOT) return suited + (rules.finish_on_special || hand.length > 2 ? -100 : 100);
    let worth = 10 * run + 2 * suited;
    const attacks = [PICK_TWO, PICK_THREE, GENERAL_MARKET].includes(card.number);
    if (attacks) worth += threatened ? 30 : 3;
    // Hold a last 2 back, as the answer to someone else's.
    const lastTwo = card.number === PICK_TWO && hand.filter(({ number }) => number === PICK_TWO).length === 1;
    if (lastTwo && !threatened && rules.two_answer !== "none") worth -= 15;
    // A card that keeps the turn is wasted with nothing to follow it.
    if (run === 1 && !attacks && keepsTurn(card, rules, players)) worth -= 5;
    if (!rules.finish_on_special && isSpecial(card, rules)) worth += 5;
    return worth;
  }

  const merits = legal.map(merit);
  return legal[merits.indexOf(Math.max(...merits))] as Move;
}

/** Chains specials, keeps a Whot, plays into its long shape and holds a 2 back. It counts no cards. */
export const medium: Bot = {
  async choose(seen) {
    return byHabit(positionOf(seen), seen.legal);
  },
};
