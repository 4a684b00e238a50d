// What each Whot card does. The rules and the bots both read it here, house rules included.
import { type Card, PICK_THREE, PICK_TWO, WHOT } from "./cards";
import type { Rules } from "./options";

export type Call = "hold-on" | "pick-two" | "pick-three" | "suspension" | "general-market" | "demand";

const CALLS: Record<number, Call> = {
  1: "hold-on",
  2: "pick-two",
  5: "pick-three",
  8: "suspension",
  14: "general-market",
  20: "demand",
};

/** What a play does to the other players. */
export interface Effect {
  /** What its player says. */
  call: Call | "cancel" | null;
  /** How many of them miss a turn: all, when its player goes again. */
  skips: number;
  /** The cards that the next one then owes. */
  debt: number;
  /** How many times they all draw a card. */
  markets: number;
}

/** A special card has a call, and a plain one has none. */
export function callOf(card: Pick<Card, "number">, rules: Rules): Call | null {
  const call = CALLS[card.number] ?? null;
  const plain = (call === "suspension" && !rules.suspension) || (call === "pick-three" && !rules.pick_three);
  return plain ? null : call;
}

/** The effect of playing one card, or several of one number, by a player who owes `debt`. */
export function effectOf(cards: readonly Card[], rules: Rules, players: number, debt = 0): Effect {
  const call = callOf(cards[0] as Card, rules);
  const count = cards.length;
  const others = players - 1;
  const effect: Effect = { call, skips: 0, debt: 0, markets: 0 };
  if (call === "hold-on" && rules.hold_on === "again") {
    effect.skips = others;
  } else if (call === "hold-on" || call === "suspension") {
    const extra = rules.star_eight && cards.some(({ name }) => name === "star-8");
    effect.skips = Math.min(count + +extra, others);
  } else if (call === "pick-two" || call === "pick-three") {
    const pick = call === "pick-two" ? 2 : 3;
    const answer = call === "pick-two" ? rules.two_answer : rules.five_answer;
    // Only the first card answers a debt. The rest add their picks.
    const answered = answer === "stack" ? debt + pick : answer === "pass" ? debt : 0;
    effect.debt = (debt ? answered : pick) + pick * (count - 1);
    if (!effect.debt) effect.call = "cancel";
  } else if (call === "general-market") {
    effect.markets = count;
    if (rules.market_again) effect.skips = others;
  }
  return effect;
}

// Made once, since a bot asks for each card of the deck.
const [NOTHING, A_TWO, A_FIVE] = [[], [PICK_TWO], [PICK_THREE]];

/** The numbers that may be played on an unpaid pick. A 2 never answers a 5, nor a 5 a 2. */
export function answersTo(pick: Card, rules: Rules): readonly number[] {
  const [answer, own] = pick.number === PICK_TWO ? [rules.two_answer, A_TWO] : [rules.five_answer, A_FIVE];
  const numbers = answer === "none" ? NOTHING : own;
  return rules.whot_blocks ? [...numbers, WHOT.number] : numbers;
}

/** If so, a last card wins and has no effect. If not, its player draws one, and then it takes effect. */
export function mayFinishOn(card: Pick<Card, "number">, rules: Rules): boolean {
  return rules.finish_on_special || !callOf(card, rules);
}
