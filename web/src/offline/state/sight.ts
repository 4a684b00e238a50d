import type { RoundView, TableView } from "../../net/messages";
import { seedHash } from "../rules/shuffle";
import { callMs } from "./schedule";
import { BOT_NAMES } from "./setup";
import { seatsOf, type Table, YOUR_ID, YOUR_SEAT } from "./table";

/** The table as a server would describe it, but with no code to join by. */
export function tableView({ setup, match, rounds, round, nextSeed }: Table, yourName: string): TableView {
  const seats = seatsOf(setup);
  return {
    code: "",
    status: round.outcome ? "result" : "playing",
    host: YOUR_ID,
    locked: false,
    settings: setup.settings,
    members: seats.map((id, seat) => ({
      id,
      name: BOT_NAMES[seat - 1] ?? yourName,
      bot: setup.bots[seat - 1] ?? null,
      presence: "here",
      watching: false,
    })),
    seats,
    rounds,
    match,
    seed_hash: seedHash(round.seed),
    next_seed_hash: seedHash(nextSeed),
    problem: null,
  };
}

/** The round as the person may see it, `elapsed` milliseconds into the turn. */
export function roundView(table: Table, elapsed: number): RoundView {
  const { round, step } = table;
  const seen: RoundView = {
    step,
    seat: YOUR_SEAT,
    view: round.view(YOUR_SEAT),
    legal: round.legal(YOUR_SEAT).map((move) => move.text),
    waiting: round.seatToMove === null ? [] : [round.seatToMove],
  };
  const limit = callMs(table);
  if (limit) seen.countdown = { kind: "call", left_ms: Math.max(0, limit - elapsed), total_ms: limit };
  if (round.outcome) seen.outcome = round.outcome;
  return seen;
}
