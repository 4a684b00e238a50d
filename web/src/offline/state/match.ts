import type { Match, Outcome, RoundResult, Standing } from "../../net/messages";
import { seedHash } from "../rules/shuffle";

const ROUNDS_LISTED = 50;

export interface Score extends Match {
  standings: Required<Standing>[];
  rounds: RoundResult[];
  champions: number[];
}

export function noScore(members: number[]): Score {
  const standings = members.map((member) => ({ member, wins: 0, points: 0, out: false }));
  return { standings, rounds: [], champions: [] };
}

/** The match with one more round on its scoreboard. `seats` is the member in each seat. */
export function scored(match: Score, seats: number[], outcome: Outcome, seed: string): Score {
  const winners = seats.filter((_, seat) => outcome.winners.includes(seat));
  const result: RoundResult = {
    number: (match.rounds[match.rounds.length - 1]?.number ?? 0) + 1,
    replay: seedHash(`replay:${seed}`).slice(0, 20),
    seed,
    members: seats,
    scores: outcome.scores,
    winners,
    knocked_out: [],
  };
  const standings = match.standings.map((old) => ({
    ...old,
    wins: old.wins + Number(winners.includes(old.member)),
    points: old.points + (outcome.scores[seats.indexOf(old.member)] ?? 0),
  }));
  return { ...match, standings, rounds: [...match.rounds, result].slice(-ROUNDS_LISTED) };
}
