import { firstText } from "../../locales";
import type { Advice, RoundView } from "../../net/messages";
import type { Target } from "../lesson/script";
import type { Audience } from "../narration";

/** How a game's advice is put into words, and pointed at. A null move is to sit out a race. */
export interface Coaching {
  /** The move as an instruction, with no full stop. */
  instruct(move: string | null, audience: Audience): string;
  /** One sentence, or none for a reason that this page does not know. */
  explain(advice: Advice, audience: Audience): string;
  /** What to tap, in order. */
  targets(move: string | null, round: RoundView): Target[];
}

/** A reason from a game's words. `wordings` puts facts into words, by name; the rest are numbers. */
export function reasonText(
  game: string,
  { why, facts = {} }: Advice,
  wordings: Record<string, (fact: string) => string>,
): string {
  const worded = Object.entries(facts).map(([name, fact]) => [name, wordings[name]?.(String(fact)) ?? fact]);
  return firstText([`${game}:coach.reasons.${why}`], "", Object.fromEntries(worded));
}
