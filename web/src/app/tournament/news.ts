/** How a tournament stands, in words. */

import { isolate, t } from "../../locales";
import type { Correction, RoundResult, StageTable, TournamentView } from "../../net/messages";
import { namesOf } from "../../table/narration";
import {
  FORFEIT,
  fullName,
  lineOf,
  memberOf,
  playersIn,
  playersText,
  ranking,
  stageName,
  type TournamentContext,
  tableName,
  tablesIn,
} from "./context";

/** With more tables than this in play, their players are not named. */
const TABLES_NAMED = 2;

type Facts = Pick<TournamentContext, "view" | "plan" | "me">;

export const organiserOf = (view: TournamentView) => isolate(memberOf(view, view.progress.organiser).name);

/** What is happening, and what comes next for the reader. */
export function situation(facts: Facts): string {
  const { view, me } = facts;
  switch (view.progress.status) {
    case "lobby": {
      const players = playersText(playersIn(view).length);
      return me?.role === "player" ? t("tournament:status.gathering", { players }) : players;
    }
    case "playing":
      return [underWay(facts), ownNews(facts)].filter(Boolean).join(" ");
    case "between":
      return [ownNews(facts), comingNext(facts)].filter(Boolean).join(" ");
    case "finished":
      return t(ranking(view).length ? "tournament:door.finished" : "tournament:status.unplayed");
  }
}

function underWay({ view, plan }: Facts): string {
  const playing = tablesIn(view).filter(({ status }) => status === "playing");
  if (!playing.length) return t("tournament:status.seating");
  const namesAt = ({ lines }: StageTable) =>
    namesOf(
      lines
        .map(({ member }) => memberOf(view, member))
        .filter(({ role }) => role !== "left" && role !== "removed"),
    );
  if (playing[0]?.final) return t("tournament:status.inFinal", { names: namesAt(playing[0]) });
  const tables = playing.map((table) => {
    const names = namesAt(table);
    const named = playing.length <= TABLES_NAMED;
    return named ? t("tournament:status.seated", { table: tableName(table), names }) : tableName(table);
  });
  const stage = t("tournament:status.playing", { stage: stageName(plan, view.progress.stage) });
  const all = playing.length > TABLES_NAMED && playing.length === tablesIn(view).length;
  return all ? stage : `${stage} ${t("tournament:status.still", { tables: tables.join(", ") })}`;
}

function ownNews({ view, plan, me }: Facts): string | null {
  const tables = tablesIn(view);
  const line = tables.map((table) => lineOf(table, me?.id)).find(Boolean);
  if (line?.place === FORFEIT) return t("tournament:status.forfeited");
  const { status, stage, door } = view.progress;
  if (me?.role === "watcher" && door === "closed" && me.id !== view.progress.organiser)
    return t("tournament:door.closed");
  const waits =
    me?.role === "player" && !line && tables.length && status === "playing" && stage < plan.stages;
  return waits ? t("tournament:status.fromNext") : null;
}

function comingNext({ view, plan, me }: Facts): string {
  const { seating = [], stage } = view.progress;
  const number = seating.findIndex((table) => table.some((id) => id === me?.id)) + 1;
  if (stage < plan.stages || !seating[0]) {
    const key = number ? "tournament:status.nextTable" : "tournament:status.next";
    return t(key, { stage: stageName(plan, stage + 1), number });
  }
  const names = namesOf(seating[0].filter((id) => id !== me?.id).map((id) => memberOf(view, id)));
  return t(number ? "tournament:status.finalist" : "tournament:status.finalists", { names });
}

/** Over a table's result: who won the round or, after its last, the table or the whole tournament. */
export function headlineOf({ view, me }: Facts, table: StageTable, round: RoundResult | undefined) {
  const firsts = table.lines.filter(({ place }) => place === 1).map(({ member }) => member);
  const what = !firsts.length ? "round" : table.final ? "final" : "table";
  const champion = ranking(view)
    .slice(0, 1)
    .map(({ id }) => id);
  const winners = { round: round?.winners ?? [], table: firsts, final: champion }[what];
  const who = winners.length > 1 ? "shared" : winners[0] === me?.id ? "you" : "other";
  const names = namesOf(winners.map((id) => memberOf(view, id)));
  return { winners, text: t(`tournament:won.${what}.${who}`, { names, number: round?.number }) };
}

/** "9 players, at 3 tables of 3". */
export function splitText({ progress: { seating = [] } }: TournamentView): string {
  const sizes = seating.map((table) => table.length);
  const [most, fewest] = [Math.max(...sizes), Math.min(...sizes)];
  return t("tournament:plan.split", {
    players: playersText(seating.flat().length),
    count: seating.length,
    sizes: most === fewest ? most : t("tournament:plan.or", { most, fewest }),
  });
}

export function correctionText(view: TournamentView, { table: code, by, before, after, reason }: Correction) {
  const table = view.tables.find((one) => one.code === code);
  if (!table) return "";
  const placeText = (place = FORFEIT) =>
    place === FORFEIT ? t("tournament:tables.forfeit") : t("tournament:corrections.place", { place });
  const changes = table.lines.flatMap(({ member }, seat) =>
    before[seat] === after[seat]
      ? []
      : t("tournament:corrections.change", {
          name: isolate(memberOf(view, member).name),
          before: placeText(before[seat]),
          after: placeText(after[seat]),
        }),
  );
  const line = t("tournament:corrections.line", {
    by: isolate(by),
    table: fullName(table),
    changes: changes.join(", "),
  });
  return reason ? `${line} ${t("tournament:corrections.reason", { reason: isolate(reason) })}` : line;
}
