import { seedHash } from "../games/whot/engine/rules/deal";
import type { RoundView, TableView } from "../net/messages";
import { BOT_NAMES, characterName, isLevel } from "../table/levels";
import { placed } from "../table/result/places";
import { lineup } from "./match";
import { callMs } from "./schedule";
import { levelOf, membersOf, seatsOf, type Table, YOUR_ID, yourSeat } from "./table";

/** As at a server, a bot whose name is taken gets a number. */
function nameOf(level: string | null, place: number, yourName: string): string {
  if (level === null) return yourName;
  const name = (isLevel(level) && BOT_NAMES[place - 1]) || characterName(level);
  return name.toLowerCase() === yourName.toLowerCase() ? `${name} 2` : name;
}

/** The table as a server would describe it, but with no code to join by. */
export function tableView(table: Table, yourName: string): TableView {
  const { setup, match, rounds, round, nextSeed } = table;
  return {
    code: "",
    status: round.outcome ? "result" : "playing",
    host: YOUR_ID,
    locked: false,
    settings: setup.settings,
    members: membersOf(setup).map((id, place) => ({
      id,
      name: nameOf(levelOf(setup, id), place, yourName),
      bot: levelOf(setup, id),
      presence: "here",
      watching: !lineup(match).includes(id),
      watch: false,
      ready: false,
      learning: false,
      poor_link: false,
    })),
    seats: seatsOf(table),
    rounds,
    match: placed(match, setup.settings.match),
    seed_hash: seedHash(round.seed),
    next_seed_hash: seedHash(nextSeed),
    problem: null,
    dealers: round.outcome ? [YOUR_ID] : [],
    reseeds: 0,
    pause: null,
  };
}

/** The round as the person may see it, `elapsed` milliseconds into the turn. */
export function roundView(table: Table, elapsed: number): RoundView {
  const { round, step } = table;
  const seat = yourSeat(table);
  const seen: RoundView = {
    step,
    seat,
    view: round.view(seat),
    legal: seat === null ? [] : round.legal(seat).map((move) => move.text),
    waiting: round.seatToMove === null ? [] : [round.seatToMove],
  };
  const limit = callMs(table);
  if (limit) seen.countdown = { kind: "call", left_ms: Math.max(0, limit - elapsed), total_ms: limit };
  if (round.outcome) seen.outcome = round.outcome;
  return seen;
}
