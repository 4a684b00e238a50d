import { stored } from "../browser/storage";
import { readRules } from "../games/whot/engine/rules/options";
import { Round } from "../games/whot/engine/rules/round";
import type { Record as GameRecord } from "../net/messages";
import { MATCH_KINDS } from "../table/options/matches";
import { chosenSpeed, isSpeed } from "../table/pace/tempo";
import { lineup, type Score } from "./match";
import { BOT_NAMES, FIRST_SETUP, type Setup, withSpeed } from "./setup";
import { membersOf, seatsOf, type Table } from "./table";

/**
 * Version 1, which every later release must open: a new field needs a default, and a new shape needs a new
 * version with this one still read. The round is kept as its record, so no state of the rules is stored.
 */
interface Save extends Omit<Table, "round"> {
  record: GameRecord;
}

const VERSION = 1;
const TABLE = "offline-whot.table";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const savedTable = stored("browser", TABLE, isObject, VERSION);
const savedSetup = stored("browser", "offline-whot.setup", isObject, VERSION);
const savedClock = stored("browser", "offline-whot.clock", Array.isArray);

/** How much of the last-card clock had run when the page was hidden or left. It holds for that one turn. */
export const clock = {
  read({ round, step }: Table): number {
    const [seed, at, elapsed] = savedClock.read() ?? [];
    return seed === round.seed && at === step && isCount(elapsed) ? elapsed : 0;
  },
  write({ round, step }: Table, elapsed: number): void {
    savedClock.write([round.seed, step, Math.round(elapsed)]);
  },
};

export function loadSetup(): Setup {
  return atChosenSpeed(unlessDamaged(() => readSetup(savedSetup.read() as Setup)) ?? FIRST_SETUP);
}

/** The speed may have been changed at a table since the setup was made. */
export function atChosenSpeed(setup: Setup): Setup {
  return withSpeed(setup, chosenSpeed.read() ?? setup.settings.speed);
}

export function saveSetup(setup: Setup): void {
  savedSetup.write(setup);
}

export function loadTable(): Table | null {
  return unlessDamaged(() => readTable(savedTable.read() as Save));
}

export function saveTable({ round, ...rest }: Table): void {
  savedTable.write({ ...rest, record: round.record() } satisfies Save);
}

export function forgetTable(): void {
  savedTable.clear();
}

/** Calls back when another tab saves or forgets the table. Returns the way to stop. */
export function watchTable(changed: () => void): () => void {
  const listener = ({ key }: StorageEvent) => key?.includes(TABLE) && changed();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** The readers take a save at its word, so one that is missing or of the wrong shape makes them throw. */
function unlessDamaged<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

function check(sound: boolean): void {
  if (!sound) throw new TypeError("The save is damaged.");
}

function readSetup({ settings, bots }: Setup): Setup {
  check(bots.length >= 1 && bots.length <= BOT_NAMES.length && bots.every((bot) => typeof bot === "string"));
  const whole = { ...FIRST_SETUP.settings, ...settings, rules: readRules(settings.rules) };
  check(whole.game === "whot" && MATCH_KINDS.includes(whole.match) && typeof whole.untimed === "boolean");
  check(isCount(whole.target) && whole.target > 0 && isCount(whole.turn_seconds) && isSpeed(whole.speed));
  return { settings: whole, bots };
}

function readTable({ match, rounds, step, record, nextSeed, ...save }: Save): Table {
  const setup = readSetup(save.setup);
  const round = Round.replay(record);
  check(JSON.stringify(round.rules) === JSON.stringify(setup.settings.rules));
  check(isCount(rounds) && isCount(step) && typeof nextSeed === "string" && typeof round.seed === "string");
  check(
    isScore(match, membersOf(setup)) && (round.outcome ? match.rounds.length > 0 : !match.champions.length),
  );
  const table = { setup, match, rounds, step, round, nextSeed };
  check(round.players === seatsOf(table).length && lineup(match).length > 1);
  return table;
}

function isScore({ standings, rounds, champions }: Score, seats: number[]): boolean {
  const seated = (members: number[]) => members.every((member) => seats.includes(member));
  return (
    standings.length === seats.length &&
    standings.every(
      ({ member, wins, points }, seat) => member === seats[seat] && [wins, points].every(isCount),
    ) &&
    seated(champions) &&
    rounds.every(
      ({ number, scores, members, winners, knocked_out }) =>
        isCount(number) && scores.every(isCount) && [members, winners, knocked_out].every(seated),
    )
  );
}
