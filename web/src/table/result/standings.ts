import type { MemberView, TableView } from "../../net/messages";
import { type MatchKind, matchOf } from "../options/matches";

export interface Line {
  member: MemberView;
  wins: number;
  points: number;
  /** The part of `points` that was given for missed rounds. */
  handicap: number;
  out: boolean;
  champion: boolean;
  /** Their score in the last finished round, if they played in it. */
  score: number | null;
  wonLast: boolean;
  /** From 1. Players who are level share one. */
  place: number;
}

type Unplaced = Omit<Line, "place"> & { lasted: number };

const ORDERS: Record<MatchKind, (a: Unplaced, b: Unplaced) => number> = {
  tally: (a, b) => b.wins - a.wins,
  wins: (a, b) => b.wins - a.wins,
  points: (a, b) => a.points - b.points || b.wins - a.wins,
  knockout: (a, b) => Number(a.out) - Number(b.out) || b.lasted - a.lasted,
};

const isGone = ({ member }: Unplaced) => Number(member.presence === "gone");

/** A line for everyone who has a score or a seat, the best placed first. */
export function standings({ match, members, seats, settings }: TableView): Line[] {
  const last = match.rounds?.at(-1);
  const lines = members.flatMap((member): Unplaced[] => {
    const standing = match.standings?.find((entry) => entry.member === member.id);
    if (!seats.includes(member.id) && (!standing || member.presence === "gone")) return [];
    return [
      {
        member,
        wins: standing?.wins ?? 0,
        points: standing?.points ?? 0,
        handicap: standing?.handicap ?? 0,
        out: standing?.out ?? false,
        champion: match.champions?.includes(member.id) ?? false,
        score: last?.scores[last.members.indexOf(member.id)] ?? null,
        wonLast: last?.winners.includes(member.id) ?? false,
        lasted: match.rounds?.find((round) => round.knocked_out.includes(member.id))?.number ?? 0,
      },
    ];
  });
  const order = (a: Unplaced, b: Unplaced) =>
    Number(b.champion) - Number(a.champion) || isGone(a) - isGone(b) || ORDERS[matchOf(settings).kind](a, b);
  return lines
    .sort((a, b) => order(a, b) || (a.score ?? 0) - (b.score ?? 0))
    .map((line) => ({ ...line, place: 1 + lines.filter((other) => order(other, line) < 0).length }));
}

/** Whether the member has been knocked out of a match that is still going on. */
export function isOut({ match }: TableView, member: number | null): boolean {
  return (
    !match.champions?.length && Boolean(match.standings?.some((one) => one.member === member && one.out))
  );
}
