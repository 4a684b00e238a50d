import type { ComponentType } from "react";
import type { Connection, Snapshot } from "../net/connection";
import type { RoundView, TableView } from "../net/messages";
import type { Coaching } from "./coach/coaching";
import type { Telling } from "./log/telling";
import type { Ending } from "./result/ending";
import type { Sheet } from "./sheet/sheet";

export interface TableProps {
  connection: Connection;
  snapshot: Snapshot & { table: TableView; round: RoundView };
  /** The result is up, on `--result` of the floor: its foot when upright, and otherwise its right side. */
  aside: boolean;
}

/** All that the rest of the page knows of a game. */
export interface GameScreen {
  /** As players read it. */
  name: string;
  /** Fills its parent. */
  Table: ComponentType<TableProps>;
  /** A small fan of cards, for the home screen and the lobby. */
  Emblem: ComponentType;
  /** How long the result waits, so that the end of the round can be seen. */
  revealMs(round: RoundView): number;
  /** Why a round ended, for the result. */
  ending: Ending;
  telling: Telling;
  sheet: Sheet;
  /** Fetched when a hint is first asked for. */
  coaching(): Promise<{ default: Coaching }>;
  /** Its suits or shapes, as SVG paths in a box of 24 by 24. */
  confetti: string[];
}
