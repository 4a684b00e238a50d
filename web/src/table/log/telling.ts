import type { GameEvent, RoundView } from "../../net/messages";
import type { Sound } from "../sound/sounds";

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
export interface Telling {
  /** The events of one move, in words. A card that has been hidden since has lost its face. */
  lines(events: GameEvent[], audience: Audience): Line[];
  /** By kind of event. */
  sounds: Record<string, Sound>;
  /** The table waits on this player alone. */
  yourTurn(round: RoundView): boolean;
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
