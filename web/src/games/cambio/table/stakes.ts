import type { CambioView, Outcome } from "../../../net/messages";

/** What a hand's cards add up to. */
export const totalOf = (hand: ({ worth: number } | null)[]) =>
  hand.reduce((sum, shown) => sum + (shown?.worth ?? 0), 0);

/** What `call_stakes` did to the caller's score. */
export interface Stake {
  seat: number;
  won: boolean;
  total: number;
  score: number;
  /** What a lost call cost. */
  fine: number;
}

/** Null where the caller scored just their hand. It goes by the outcome, as the table's rules may have changed since. */
export function stakeOf({ caller, hands }: CambioView, outcome: Outcome | null | undefined): Stake | null {
  if (caller == null || !hands || !outcome) return null;
  const total = totalOf(hands[caller] ?? []);
  const score = outcome.scores[caller] ?? total;
  if (score === total) return null;
  return { seat: caller, won: outcome.winners.includes(caller), total, score, fine: score - total };
}

/** To follow the hand's total: "→ 0" or "+10". */
export const stakeSign = ({ won, score, fine }: Stake) => (won ? `→ ${score}` : `+${fine}`);
