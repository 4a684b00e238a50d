import type { Puzzle } from "../../net/messages";

/** How a try compares with the coach's move, and then with the one that was played. */
export type Verdict = "best" | "equal" | "close" | "better" | "played" | "level" | "worse" | "unweighed";

/** A move, or null to sit out a race. */
export type Try = string | null;

type Weighed = Pick<Puzzle, "played" | "chances" | "advice">;

export const chanceOf = (move: Try, { chances }: Weighed) => (move === null ? undefined : chances[move]);

/** A gap counts only if it is larger than `error`, as it does when the server marks a move. */
export function judge(move: Try, puzzle: Weighed, error: number): Verdict {
  if (move === puzzle.advice.move) return "best";
  if (move === puzzle.played) return "played";
  const [chance, best, played] = [move, puzzle.advice.move, puzzle.played].map((one) =>
    chanceOf(one, puzzle),
  );
  if (chance === undefined || best === undefined || played === undefined) return "unweighed";
  // Unrounded, 0.55 - 0.5 is more than 0.05.
  const beats = (one: number, other: number) => Number((one - other).toFixed(9)) > error;
  if (chance >= best) return "equal";
  if (!beats(best, chance)) return "close";
  if (beats(chance, played)) return "better";
  return beats(played, chance) ? "worse" : "level";
}

export const solves = (verdict: Verdict) => ["best", "equal", "close"].includes(verdict);

/** Only a certainty is 0 or 100. */
export function percentOf(chance: number): number {
  const percent = Math.round(chance * 100);
  return chance === 0 || chance === 1 ? percent : Math.max(1, Math.min(99, percent));
}

/** What the played move gave up: the gap between the two percentages that are shown. */
export function costOf(puzzle: Weighed): number {
  const shown = (move: Try) => percentOf(chanceOf(move, puzzle) ?? 0);
  return shown(puzzle.advice.move) - shown(puzzle.played);
}
