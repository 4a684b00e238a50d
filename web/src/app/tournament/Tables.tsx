import { type ReactNode, useId, useState } from "react";
import { t } from "../../locales";
import type { Line, StageTable } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Name } from "../../ui/Name";
import board from "./Board.module.css";
import { FORFEIT, lineOf, memberOf, type TournamentContext, tableName, tablesIn } from "./context";
import styles from "./Tables.module.css";

interface Props {
  context: TournamentContext;
  /** Left out for someone who has a table of their own to be at. */
  onWatch?(table: StageTable): void;
  onCorrect(table: StageTable): void;
}

/** The tables of any stage: their results, their scores so far, or the draw for the next. */
export function Tables({ context, onWatch, onCorrect }: Props) {
  const { view, plan, me, hosting } = context;
  const { stage: latest, seating = [] } = view.progress;
  const [picked, setPicked] = useState<{ during: number; stage: number } | null>(null);
  const group = useId();
  const stages = Array.from({ length: latest + Number(seating.length > 0) }, (_, index) => index + 1);
  const stage = picked?.during === latest ? picked.stage : Math.max(latest, 1);
  const interest = (table: StageTable) => (lineOf(table, me?.id) ? 2 : Number(table.status === "playing"));
  if (!stages.length) return <p className={styles.hint}>{t("tournament:tables.none")}</p>;

  function action(table: StageTable) {
    const values = { table: tableName(table) };
    if (table.status === "playing") {
      const label = t("tournament:tables.watchTable", values);
      return (
        onWatch && (
          <Button icon="eye" aria-label={label} onClick={() => onWatch(table)}>
            {t("tournament:tables.watch")}
          </Button>
        )
      );
    }
    return (
      hosting && (
        <Button aria-label={t("tournament:tables.correctTable", values)} onClick={() => onCorrect(table)}>
          {t("tournament:tables.correct")}
        </Button>
      )
    );
  }

  return (
    <>
      {stages.length > 1 && (
        <div role="radiogroup" aria-label={t("tournament:tables.stages")} className={styles.stages}>
          {stages.map((one) => (
            <Choice
              key={one}
              group={group}
              chosen={one === stage}
              onChoose={() => setPicked({ during: latest, stage: one })}
            >
              {one > latest
                ? t("tournament:tables.next")
                : t(one > plan.stages ? "tournament:final" : "tournament:stage", { stage: one })}
            </Choice>
          ))}
        </div>
      )}
      <div className={styles.cards}>
        {stage > latest
          ? seating.map((_, index) => <DrawnCard key={String(index)} context={context} number={index + 1} />)
          : tablesIn(view, stage)
              .sort((a, b) => interest(b) - interest(a))
              .map((table) => (
                <TableCard key={table.code} context={context} table={table}>
                  {action(table)}
                </TableCard>
              ))}
      </div>
      {stage > latest && <p className={styles.hint}>{t("tournament:tables.drawn")}</p>}
    </>
  );
}

interface CardProps {
  context: TournamentContext;
  table: StageTable;
  children?: ReactNode;
}

function TableCard({ context, table, children }: CardProps) {
  const { view, plan } = context;
  const round = Math.min(plan.rounds, (table.rounds ?? 0) + (table.deals_at ? 0 : 1));
  const corrected = view.corrections.some((one) => one.table === table.code);
  const over = t(corrected ? "tournament:tables.corrected" : "tournament:tables.over");
  return (
    <section className={styles.card} aria-label={tableName(table)} data-status={table.status}>
      <header>
        <h3>
          {tableName(table)}{" "}
          <small>
            {table.status === "over" ? over : t("tournament:round", { round, rounds: plan.rounds })}
          </small>
        </h3>
        {children}
      </header>
      <Lines context={context} table={table} />
      {table.played_out && <p className={styles.hint}>{t("tournament:tables.playedOut")}</p>}
    </section>
  );
}

/** A table of the next stage. */
function DrawnCard({ context: { view, plan, me }, number }: { context: TournamentContext; number: number }) {
  const { seating = [], stage } = view.progress;
  const name = tableName({ final: stage === plan.stages, number });
  return (
    <section className={styles.card} aria-label={name}>
      <header>
        <h3>{name}</h3>
      </header>
      <ul className={styles.drawn}>
        {seating[number - 1]?.map((id) => (
          <li key={id} data-you={id === me?.id}>
            <Name name={memberOf(view, id).name} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Forfeits go last, and a match that is still going is in the order in which it would end now. */
export function byPlace(a: Line, b: Line): number {
  const place = (line: Line) => (line.place === FORFEIT ? Number.MAX_SAFE_INTEGER : (line.place ?? 0));
  return place(a) - place(b) || (b.wins ?? 0) - (a.wins ?? 0) || (a.score ?? 0) - (b.score ?? 0);
}

/** One table's scores. */
export function Lines({
  context: { view, me },
  table,
  compact,
}: Omit<CardProps, "children"> & { compact?: boolean }) {
  const over = table.status === "over";
  const scored = over && !table.final;
  return (
    <table
      className={board.board}
      data-compact={compact}
      data-crowded={table.lines.length > 4}
      data-lines
      aria-label={t("frame:scores.title")}
    >
      <thead>
        <tr>
          {over && (
            <th scope="col" className={board.place}>
              <span className="visually-hidden">{t("tournament:standings.place")}</span>
            </th>
          )}
          <th scope="col" data-column="player">
            {t("tournament:standings.player")}
          </th>
          <th scope="col">{t("tournament:standings.wins")}</th>
          <th scope="col">{t("tournament:tables.total")}</th>
          {scored && <th scope="col">{t("tournament:standings.points")}</th>}
        </tr>
      </thead>
      <tbody>
        {[...table.lines].sort(byPlace).map(({ member, place, wins = 0, score = 0, points = 0 }) => (
          <tr key={member} data-you={member === me?.id}>
            {over && <td className={board.place}>{place || "–"}</td>}
            <th scope="row">
              <span className={board.person}>
                <Name name={memberOf(view, member).name} />
              </span>
            </th>
            {place === FORFEIT ? (
              <td colSpan={2}>{t("tournament:tables.forfeit")}</td>
            ) : (
              <>
                <td>{wins}</td>
                <td>{score}</td>
              </>
            )}
            {scored && <td className={board.points}>+{points}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
