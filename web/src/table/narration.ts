import { isolate, t } from "../locales";
import type { Snapshot } from "../net/connection";
import type { GameEvent, MemberView, RoundView, TableView, Told } from "../net/messages";
import type { Sound } from "./sound/sounds";

export interface Line {
  text: string;
  /** A detail, for the log alone: the ticker has room only for the point. */
  aside?: boolean;
}

/** Who is being told, and the players' names by seat. */
export interface Audience {
  seat: number | null;
  names: string[];
  /** A bot made this move for a person. */
  byBot?: boolean;
}

/** How a game's events are put into words and sounds. */
export interface Narration {
  /** The events of one move, in words. A card that has been hidden since has lost its face. */
  lines(events: GameEvent[], audience: Audience): Line[];
  /** By kind of event. */
  sounds: Record<string, Sound>;
  /** The table waits on this player alone. */
  yourTurn(round: RoundView): boolean;
  /** Why a finished round ended as it did. Null where the scores say it all. */
  ending?(round: RoundView, audience: Audience, story: Told[]): string | null;
}

/** The member in each seat. */
export function playersAt({ seats, members }: TableView): (MemberView | undefined)[] {
  return seats.map((id) => members.find((member) => member.id === id));
}

export function audienceOf({ table, round }: Pick<Snapshot, "table" | "round">): Audience {
  const names = table ? playersAt(table).map((member) => isolate(member?.name ?? "")) : [];
  return { seat: round?.seat ?? null, names };
}

/** The catalogue's branch for a sentence about `seat`, and the name to put in it. */
export function subject(seat: number | null | undefined, audience: Audience) {
  const who = seat != null && seat === audience.seat ? "you" : "they";
  return { who, name: audience.names[seat ?? -1] ?? "" } as const;
}

/** As `subject`, for something that a player chooses: the listener is told when the table chose for them. */
export function mover(seat: number | null | undefined, audience: Audience) {
  const { who, name } = subject(seat, audience);
  return { who: who === "you" && audience.byBot ? "table" : who, name } as const;
}

/** "Ada, Bola & Chidi". */
export function namesOf(members: Pick<MemberView, "name">[]): string {
  const names = members.map((member) => isolate(member.name));
  const last = names.pop() ?? "";
  return names.length ? names.join(", ") + t("frame:result.and") + last : last;
}
