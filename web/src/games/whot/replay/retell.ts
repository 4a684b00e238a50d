import { t } from "../../../locales";
import type { Frame, GameEvent } from "../../../net/messages";
import type { Retold } from "../../../table/game";
import { cardName } from "../cards";
import { lines } from "../table/narration";

export const isDrawn = ({ kind }: GameEvent) => kind === "draw" || kind === "pick";

/** A move's events in order, with the cards that each player drew in a run of their own. */
function runsOf(events: GameEvent[]): GameEvent[][] {
  const runs: GameEvent[][] = [];
  let drawer: number | null | undefined;
  for (const event of events) {
    const seat = isDrawn(event) ? event.seat : null;
    if (seat !== drawer) runs.push([]);
    runs[runs.length - 1]?.push(event);
    drawer = seat;
  }
  return runs;
}

/** As the table tells it, but naming the cards that are drawn. */
export function retell(frames: Frame[], names: string[]): Retold[] {
  return frames.map(({ events }) => ({
    events,
    sentences: runsOf(events).flatMap((run) => {
      const [first] = run;
      if (!first || !isDrawn(first)) return lines(run, { seat: null, names }).map(({ text }) => text);
      const cards = run.map(({ card }) => cardName(card ?? "")).join(", ");
      const values = { name: names[first.seat ?? -1], cards };
      if (first.kind === "draw") return t("whot:replay.draw", values);
      // Apart from a general market, only a special last card makes anyone pick in the move that plays it.
      const before = events.slice(0, events.indexOf(first)).map(({ kind }) => kind);
      const special = before.includes("play") && !before.includes("general-market");
      return t(special ? "whot:log.they.special" : "whot:replay.pick", values);
    }),
  }));
}
