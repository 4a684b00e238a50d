/** What was worth telling in a match. The table lists only its latest rounds, so nothing claims to be a record. */

import type { RoundResult } from "../../net/messages";
import type { MatchKind } from "../options/matches";
import type { Line } from "../result/standings";

export interface Moment {
  kind: "sweep" | "comeback" | "streak" | "close" | "low" | "shared" | "knockout" | "heavy" | "latest";
  members: number[];
  /** The round in which it happened, or ended. */
  round: number;
  /** Of rounds or of points, as the kind has it. */
  count?: number;
}

interface Candidate extends Moment {
  /** How good a story it is, out of 100. */
  weight: number;
}

const CLOSE_MARGIN = 3;
const LOW_SCORE = 5;
const HEAVY_SCORE = 20;

/** The best one or two, about the players in `lines`. There is at least one once a round has been played. */
export function momentsOf(kind: MatchKind, rounds: RoundResult[], lines: Line[]): Moment[] {
  const last = rounds.at(-1);
  if (!last) return [];
  const candidates = [
    ...comebacks(kind, rounds, lines),
    ...lines.flatMap((line) => runs(rounds, line)),
    ...lowHands(rounds),
    ...rounds.flatMap((round) => [...finishes(round), ...losses(round, lines)]),
  ]
    .filter(({ members }) => members.every((id) => lines.some(({ member }) => member.id === id)))
    .sort((a, b) => b.weight - a.weight || b.round - a.round);
  const [best] = candidates;
  if (!best) return [{ kind: "latest", members: last.winners, round: last.number }];
  const next = candidates.find((other) => !repeats(other, best));
  return (next ? [best, next] : [best]).map(({ weight, ...moment }) => moment);
}

function repeats(one: Moment, other: Moment): boolean {
  return one.kind === other.kind || (one.round === other.round && one.members[0] === other.members[0]);
}

const handsOf = ({ members, scores, winners }: RoundResult) =>
  members.map((id, seat) => ({ id, score: scores[seat] ?? 0, won: winners.includes(id) }));

/** The rounds after which the one who now leads was last, and alone there. */
function comebacks(kind: MatchKind, rounds: RoundResult[], lines: Line[]): Candidate[] {
  const [leader, second] = lines;
  // Earlier totals can be worked out only from every round, and only if they were nothing but hands.
  const known = rounds[0]?.number === 1 && !(kind === "points" && lines.some((line) => line.handicap));
  if (!leader || leader.place === second?.place || kind === "knockout" || !known) return [];
  const { id: hero } = leader.member;
  const merits = new Map<number, number>();
  return rounds.slice(0, -1).flatMap((round): Candidate[] => {
    for (const { id, score, won } of handsOf(round))
      merits.set(id, (merits.get(id) ?? 0) + (kind === "points" ? -score : Number(won)));
    const own = merits.get(hero) ?? Infinity;
    const wasLast = [...merits].every(([id, merit]) => id === hero || merit > own);
    // To lose the first round is not yet to be behind.
    return wasLast && round.number > 1
      ? [{ kind: "comeback", members: [hero], round: round.number, weight: 90 }]
      : [];
  });
}

function runs(rounds: RoundResult[], { member: { id }, wins }: Line): Candidate[] {
  const played = rounds.at(-1)?.number ?? 0;
  if (wins === played && played > 2)
    return [{ kind: "sweep", members: [id], round: played, count: played, weight: 100 }];
  let count = 0;
  return rounds.flatMap(({ number, winners }): Candidate[] => {
    count = winners.includes(id) ? count + 1 : 0;
    const weight = count === 2 ? 45 : 89 - 45 / count;
    return count > 1 ? [{ kind: "streak", members: [id], round: number, count, weight }] : [];
  });
}

/** Where a round is usually won by going out, on nothing, a low score is no feat. */
function lowHands(rounds: RoundResult[]): Candidate[] {
  const wins = rounds.flatMap((round) =>
    handsOf(round).flatMap((hand) => (hand.won ? { ...hand, round: round.number } : [])),
  );
  if (wins.filter(({ score }) => score === 0).length * 2 > wins.length) return [];
  return wins
    .filter(({ score }) => score <= LOW_SCORE)
    .map(({ id, score, round }) => ({
      kind: "low",
      members: [id],
      round,
      count: score,
      weight: 65 - 4 * score,
    }));
}

function finishes(result: RoundResult): Candidate[] {
  const { number: round, winners: members } = result;
  if (members.length === 2) return [{ kind: "shared", members, round, weight: 55 }];
  const hands = handsOf(result);
  const lowest = (won: boolean) => Math.min(...hands.flatMap((hand) => (hand.won === won ? hand.score : [])));
  const count = lowest(false) - lowest(true);
  const close = members.length === 1 && count > 0 && count <= CLOSE_MARGIN;
  return close ? [{ kind: "close", members, round, count, weight: 80 - 12 * count }] : [];
}

function losses(result: RoundResult, lines: Line[]): Candidate[] {
  const count = Math.max(...result.scores);
  return handsOf(result).flatMap(({ id, score, won }): Candidate[] => {
    // A leaver's bot may have played the hand, and they go out of a knockout whatever it held.
    const left = lines.some(({ member, stopped }) => member.id === id && stopped === "left");
    if (won || left || score < count) return [];
    const loss = { members: [id], round: result.number, count };
    const weight = (70 * count) / (count + HEAVY_SCORE);
    if (result.knocked_out.includes(id)) return [{ ...loss, kind: "knockout", weight: Math.max(weight, 60) }];
    return count >= HEAVY_SCORE ? [{ ...loss, kind: "heavy", weight }] : [];
  });
}
