import { useState } from "react";
import { stored } from "../../browser/storage";
import type { Connection, Snapshot } from "../../net/connection";
import { useNews } from "../../net/feed";
import { useTimeout } from "../../ui/timing";
import type { GameTable } from "../game";
import { landedMs, plan } from "../motion/plan";

/** It varies as a person's does, or the others could tell a forced draw from one that was chosen. */
const PAUSE_MS = { least: 600, more: 700 };

const wanted = stored("browser", "auto-draw", (value) => typeof value === "boolean");

export interface AutoDraw {
  on: boolean;
  /** A draw is about to be made. */
  due: boolean;
  onChange(on: boolean): void;
}

/** Makes the player's forced draws, if they have asked for that, once the cards before have landed. */
export function useAutoDraw(
  connection: Connection,
  { table, round, you, online }: Snapshot,
  { forcedDraw, choreography }: GameTable,
  tempo: number,
  held: boolean,
): AutoDraw | undefined {
  const [on, setOn] = useState(() => wanted.read() ?? false);
  const [wait, setWait] = useState(0);
  useNews(connection, ({ events }) => {
    if (!on || !events.length) return;
    const pause = PAUSE_MS.least + Math.random() * PAUSE_MS.more;
    setWait(landedMs(plan(events, choreography.durations, tempo)) + pause * tempo);
  });

  // A move would take the seat back from a bot that is standing in for someone who has gone.
  const here = online && table?.members.some(({ id, presence }) => id === you && presence === "here");
  const move = on && here && !held && round ? forcedDraw?.(round) : undefined;
  useTimeout(move ? wait || PAUSE_MS.least : null, round?.step, () => {
    if (move && round) void connection.send({ type: "move", move, step: round.step });
  });

  function onChange(chosen: boolean) {
    wanted.write(chosen);
    setOn(chosen);
  }

  return forcedDraw && { on, due: Boolean(move), onChange };
}
