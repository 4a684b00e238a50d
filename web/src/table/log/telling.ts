import type { GameEvent, RoundView } from "../../net/messages";
import type { Sound } from "../sound/sounds";

export interface Line {
  text: string;
  /** A card that `text` names, and what the line says once that card is face down again. */
  face?: { card: string; without: string };
}

/** Who is being told, and the players' names by seat. */
export interface Audience {
  seat: number | null;
  names: string[];
}

/** How a game's events are put into words and sounds. */
export interface Telling {
  /** The events of one move, in words. No line may name a card that is hidden from this audience. */
  lines(events: GameEvent[], audience: Audience): Line[];
  /** Whether the event turns `card` face down again, in a game where it must then be remembered. */
  hides?(event: GameEvent, card: string): boolean;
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
