/** A finished round, as the record keeps it. This is version 1, which every later release must open. */

import * as v from "valibot";
import type { Record as GameRecord, RoundResult, Settings } from "../net/messages";

const MOST_SEATS = 6;
/** The year 9999, which any browser can show as a date. */
const LATEST = 253402300799999;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Time = v.pipe(Count, v.maxValue(LATEST));
const Word = v.pipe(v.string(), v.maxLength(200));

export const EntrySchema = v.pipe(
  v.object({
    /** Its replay's id, which comes from the seed, so it is the same on every device. */
    id: v.pipe(Word, v.nonEmpty()),
    at: Time,
    game: v.pipe(Word, v.nonEmpty()),
    /** `server`, or for a round on the device `free`, `daily` or `ladder`. */
    kind: Word,
    /** By seat. `bot` is a bot's level. */
    players: v.pipe(
      v.array(
        v.object({
          name: Word,
          bot: v.nullable(Word),
          score: v.pipe(v.number(), v.safeInteger()),
          won: v.boolean(),
        }),
      ),
      v.minLength(2),
      v.maxLength(MOST_SEATS),
    ),
    /** The seat of whoever keeps this record. */
    seat: Count,
    /** Its moves are not played through until the replay is opened. */
    record: v.optional(v.looseObject({ game: Word, players: Count, moves: v.optional(v.array(Word)) })),
  }),
  v.check(({ players, seat }) => seat < players.length, "Invalid seat"),
);

export type Entry = Omit<v.InferOutput<typeof EntrySchema>, "record"> & { record?: GameRecord };

export const isEntry = (value: unknown): value is Entry => v.is(EntrySchema, value);

export const youWon = ({ players, seat }: Entry) => Boolean(players[seat]?.won);

export const rivalsIn = ({ players, seat }: Entry) => players.filter((_, other) => other !== seat);

/** What the record needs of a table. A tournament gives the same of all its tables together. */
export interface Scored {
  settings: Pick<Settings, "game">;
  members: { id: number; name: string; bot?: string | null }[];
  match: { rounds?: Scores[] };
}

type Scores = Pick<RoundResult, "replay" | "members" | "scores" | "winners">;

/** The finished rounds on a table's scoreboard in which `you` had a seat, without their moves. */
export function entriesAt(table: Scored, you: number, kind: string, now: number): Entry[] {
  const played = (table.match.rounds ?? []).filter(({ members }) => members.includes(you));
  const entry = ({ replay, members, scores, winners }: Scores, place: number): Entry => ({
    id: replay,
    // Rounds that ended while this page was away keep their order.
    at: now - (played.length - 1 - place),
    game: table.settings.game,
    kind,
    players: members.map((id, seat) => {
      const { name = "", bot = null } = table.members.find((member) => member.id === id) ?? {};
      return { name, bot, score: scores[seat] ?? 0, won: winners.includes(id) };
    }),
    seat: members.indexOf(you),
  });
  return played.map(entry);
}
