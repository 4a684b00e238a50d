// What each Whot card does. The rules and the bots both read it here, house rules included.
import { type Card, PICK_TWO } from "./cards";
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
  readonly call: Call | "cancel" | null;
  /** How many of them miss a turn: all, when its player goes again. */
  readonly skips: number;
  /** The cards that the next one then owes. */
  readonly debt: number;
  /** How many times they all draw a card. */
  readonly markets: number;
}

const PLAIN: Effect = { call: null, skips: 0, debt: 0, markets: 0 };

/** A special card has a call, and a plain one has none. */
export function callOf(card: Card, rules: Rules): Call | null {
  const call = CALLS[card.number] ?? null;
  return call === "suspension" && !rules.suspension ? null : call;
}

/** The effect of playing one card, or several of one number, by a player who owes `debt`. */
export function effectOf(cards: readonly Card[], rules: Rules, players: number, debt = 0): Effect {
  const call = callOf(cards[0] as Card, rules);
  const count = cards.length;
  const others = players - 1;
  switch (call) {
    case null:
      return PLAIN;
    case "hold-on":
      return { ...PLAIN, call, skips: rules.hold_on === "again" ? others : Math.min(count, others) };
    case "suspension":
      return { ...PLAIN, call, skips: Math.min(count, others) };
    case "pick-two":
    case "pick-three": {
      const pick = call === "pick-two" ? 2 : 3;
      const answer = call === "pick-two" ? rules.two_answer : rules.five_answer;
      // Only the first card answers a debt. The rest add their picks.
      const answered = answer === "stack" ? debt + pick : answer === "pass" ? debt : 0;
      const owed = (debt ? answered : pick) + pick * (count - 1);
      return { ...PLAIN, call: owed ? call : "cancel", debt: owed };
    }
    case "general-market":
      return { ...PLAIN, call, skips: rules.market_again ? others : 0, markets: count };
    case "demand":
      return { ...PLAIN, call };
  }
}

/** The numbers that may be played on an unpaid pick. A 2 never answers a 5, nor a 5 a 2. */
export function answersTo(pick: Card, rules: Rules): number[] {
  const answer = pick.number === PICK_TWO ? rules.two_answer : rules.five_answer;
  return answer === "none" ? [] : [pick.number];
}

/** If so, a last card wins and has no effect. If not, its player draws one, and then it takes effect. */
export function mayFinishOn(card: Card, rules: Rules): boolean {
  return rules.finish_on_special || !callOf(card, rules);
}
