import type { ComponentType } from "react";
import type { Frame, GameEvent, Replay } from "../net/messages";
import type { Coaching } from "../table/coach/coaching";
import type { Choreography } from "../table/motion";
import type { GameOptions } from "../table/options/declared";

/** One move, retold with nothing hidden. */
export interface Retold {
  /** Each with the face of the card that it moves. */
  events: GameEvent[];
  sentences: string[];
}

export interface BoardProps {
  replay: Replay;
  step: number;
  /** The frame at `step`, with its retold events. */
  frame: Frame;
  /** By seat. */
  names: string[];
  /** Stops playing, and shows a step. */
  goTo(step: number): void;
}

/** All that the replay page knows of a game. */
export interface ReplayGame {
  Board: ComponentType<BoardProps>;
  choreography: Choreography;
  options: GameOptions;
  coaching: Coaching;
  /** One for each frame. */
  retell(frames: Frame[], names: string[]): Retold[];
}
