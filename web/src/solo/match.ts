import { ROUNDS_LISTED } from "../games/whot/engine/generated";
import { seedHash } from "../games/whot/engine/rules/deal";
import type { Match, Outcome, RoundResult, Settings, Standing } from "../net/messages";
import { champions } from "../table/result/places";

type Terms = Pick<Required<Settings>, "match" | "target">;

export interface Score extends Match {
  standings: Required<Pick<Standing, "member" | "wins" | "points" | "out">>[]; // nobody comes or goes here
  rounds: RoundResult[];
  champions: number[];
}

export function noScore(members: number[]): Score {
  const standings = members.map((member) => ({ member, wins: 0, points: 0, out: false }));
  return { standings, rounds: [], champions: [] };
}

/** Who plays the next round. Once a match is won, that is everyone again. */
export function lineup({ standings, champions }: Score): number[] {
  return standings.filter(({ out }) => !out || champions.length).map(({ member }) => member);
}

/** The match with one more round on its scoreboard. `seats` is the member in each seat. */
export function scored(match: Score, terms: Terms, seats: number[], outcome: Outcome, seed: string): Score {
  const winners = seats.filter((_, seat) => outcome.winners.includes(seat));
  // All who tie for the highest score leave, but a winner of the round never does.
  const highest = Math.max(...outcome.scores);
  const losers = seats.filter(
    (member, seat) => outcome.scores[seat] === highest && !winners.includes(member),
  );
  const result: RoundResult = {
    number: (match.rounds[match.rounds.length - 1]?.number ?? 0) + 1,
    replay: seedHash(`replay:${seed}`).slice(0, 20),
    seed,
    members: seats,
    scores: outcome.scores,
    winners,
    knocked_out: terms.match === "knockout" ? losers : [],
  };
  const standings = match.standings.map((old) => ({
    ...old,
    wins: old.wins + Number(winners.includes(old.member)),
    points: old.points + (outcome.scores[seats.indexOf(old.member)] ?? 0),
    out: old.out || result.knocked_out.includes(old.member),
  }));
  const field = standings.filter(({ out }) => !out);
  return {
    standings,
    rounds: [...match.rounds, result].slice(-ROUNDS_LISTED),
    champions: champions(field, terms.match, terms.target).map(({ member }) => member),
  };
}
