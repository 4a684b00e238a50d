import type { GameEvent, WhotView } from "../../../../net/messages";
import type { Move } from "../rules/moves";
import type { Rules } from "../rules/options";
import type { Round } from "../rules/round";

export const DEFAULT_LEVEL = "easy";

/** All that a person in this seat would know. A bot is given this, and never the round. */
export interface Seen {
  seat: number;
  players: number;
  rules: Rules;
  view: WhotView;
  /** This seat's moves; never empty. */
  legal: Move[];
  /** Since the deal. */
  history: GameEvent[];
}

/** From 0 up to 1, like `Math.random`. */
export type Random = () => number;

export interface Bot {
  /** One of `seen.legal`. It is a promise so that a long search can let the page draw meanwhile. */
  choose(seen: Seen, random: Random): Promise<Move>;
}

export function seenBy(round: Round, seat: number): Seen {
  const { players, rules } = round;
  return {
    seat,
    players,
    rules,
    view: round.view(seat),
    legal: round.legal(seat),
    history: round.history(seat),
  };
}
