import type { MemberView, TableView } from "../../net/messages";

export interface Line {
  member: MemberView;
  wins: number;
  /** Their score in the last finished round, if they played in it. */
  score: number | null;
  wonLast: boolean;
}

/** A line for everyone who has a score or a seat, with the most wins first. */
export function standings({ match, members, seats }: TableView): Line[] {
  const last = match.rounds?.slice(-1)[0];
  return members
    .flatMap((member) => {
      const standing = match.standings?.find((entry) => entry.member === member.id);
      if (!seats.includes(member.id) && (!standing || member.presence === "gone")) return [];
      return {
        member,
        wins: standing?.wins ?? 0,
        score: last?.scores[last.members.indexOf(member.id)] ?? null,
        wonLast: last?.winners.includes(member.id) ?? false,
      };
    })
    .sort((a, b) => b.wins - a.wins || (a.score ?? 0) - (b.score ?? 0));
}
