/** What a tournament's screens all need, and the questions that they ask of its view. */

import { t } from "../../locales";
import type { Entrant, Plan, StageTable, TournamentView } from "../../net/messages";
import type { TournamentConnection } from "../../net/tournament";
import type { Game } from "../../table/game";
import type { InviteContext } from "../visit/context";

export interface TournamentContext extends InviteContext {
  connection: TournamentConnection;
  view: TournamentView;
  /** The server always spells it out. */
  plan: Required<Plan>;
  game: Game;
  /** Undefined for a visitor. `hosting` says whether this is the organiser. */
  me: Entrant | undefined;
  online: boolean;
  skew: number;
}

export const FORFEIT = 0;

export const memberOf = (view: TournamentView, id: number | null): Entrant =>
  view.members.find((member) => member.id === id) ?? { id: -1, name: "", role: "left" };

export const playersIn = (view: TournamentView) => view.members.filter(({ role }) => role === "player");

export const latecomersIn = (view: TournamentView) => view.members.filter(({ role }) => role === "latecomer");

/** Those who have a place, the best first. */
export const ranking = (view: TournamentView) =>
  view.members.filter(({ place }) => place).sort((a, b) => (a.place ?? 0) - (b.place ?? 0));

export const tablesIn = (view: TournamentView, stage = view.progress.stage) =>
  view.tables.filter((table) => table.stage === stage).sort((a, b) => a.number - b.number);

export const lineOf = (table: StageTable | undefined, id: number | undefined) =>
  table?.lines.find(({ member }) => member === id);

export const tableName = ({ final, number }: Pick<StageTable, "final" | "number">) =>
  final ? t("tournament:final") : t("tournament:table", { number });

/** With its stage: "Stage 2 · Table 3". */
export const fullName = (table: StageTable) =>
  table.final ? tableName(table) : `${t("tournament:stage", { stage: table.stage })} · ${tableName(table)}`;

export const stageName = ({ stages }: Required<Plan>, stage: number) =>
  stage > stages ? t("tournament:final") : t("tournament:stageOf", { stage, stages });

export const pointsText = (count = 0) => t("tournament:status.points", { count });

export const playersText = (count: number) => t("tournament:players", { count });
