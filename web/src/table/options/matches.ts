import { t } from "../../locales";
import type { Settings } from "../../net/messages";

export type MatchKind = NonNullable<Settings["match"]>;

export const MATCH_KINDS: MatchKind[] = ["tally", "wins", "points", "knockout"];

/** What the form offers. A table takes any target from 1 to 1000. */
export const TARGETS = {
  wins: { usual: 3, offered: [1, 2, 3, 5, 7, 10] },
  points: { usual: 100, offered: [25, 50, 100, 150, 200, 300] },
};

/** The kind and the target, which the wire may leave out. */
export function matchOf({ match = "tally", target = 3 }: Settings) {
  return { kind: match, target };
}

/** A target means nothing to another kind, so each starts from its usual one. */
export function withKind<S extends Settings>(settings: S, match: MatchKind): S {
  return { ...settings, match, target: TARGETS[match === "points" ? "points" : "wins"].usual };
}

/** "Knockout", or "First to 3 wins". */
export function matchSummary(settings: Settings): string {
  const { kind, target } = matchOf(settings);
  return t(`options:match.${kind}.summary`, { count: target });
}

/** How this kind of match ends, and how a tie is settled. */
export function matchTerms(settings: Settings): string {
  return t(`options:match.${matchOf(settings).kind}.ties`);
}
