import { useSyncExternalStore } from "react";
import { refusalText, t } from "../../locales";
import { useCommand } from "../../table/useCommand";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { lineOf, playersIn, type TournamentContext, tablesIn } from "./context";
import styles from "./Hall.module.css";
import { organiserOf, splitText } from "./news";
import type { TableVisit } from "./useTableVisit";

interface Props {
  context: TournamentContext;
  visit: TableVisit;
  onPlan(): void;
}

const never = () => () => {};

/** The one thing to do next, which stays in view: start a stage, or go to a table. */
export function Footer({ context, visit, onPlan }: Props) {
  const { connection, view, plan, me, hosting } = context;
  const { status, stage, problem: obstacle, anyone_starts, starts_at } = view.progress;
  const { send, busy, problem } = useCommand(connection, "tournament");
  const awaited = useSyncExternalStore(visit.connection?.subscribe ?? never, () =>
    Boolean(visit.connection?.snapshot().round?.legal.length),
  );

  if (status === "playing") {
    const playing = tablesIn(view).filter((table) => table.status === "playing");
    const own = visit.playing && playing.find((table) => lineOf(table, me?.id));
    const table = own || playing.find(({ final }) => final);
    if (!table) return null;
    const watch = t("tournament:play.watchFinal");
    return (
      <footer className={styles.footer}>
        <Button variant="primary" size="large" onClick={() => visit.open(table.code)}>
          {own ? t(awaited ? "tournament:play.yourTurn" : "tournament:play.back") : watch}
        </Button>
      </footer>
    );
  }

  const starting = hosting || (anyone_starts && me?.role === "player");
  if (status === "finished" || !me || (starts_at && !starting)) return null;

  function line() {
    if (obstacle?.code === "too-few-players")
      return t("tournament:status.needs", { count: playersIn(view).length });
    if (obstacle) return refusalText(obstacle, "tournament");
    if (hosting)
      return stage < plan.stages
        ? splitText(view)
        : t("tournament:screen.next", { stage: t("tournament:final") });
    const key = starting ? "tournament:status.youMayStart" : "tournament:status.waiting";
    return t(key, { organiser: organiserOf(view) });
  }

  return (
    <footer className={styles.footer}>
      <Problem text={problem} />
      <p role="status">{line()}</p>
      {starting && (
        <div className={styles.actions}>
          {hosting && (
            <Button icon="sliders" onClick={onPlan}>
              {t("tournament:plan.open")}
            </Button>
          )}
          <Button
            variant="primary"
            size="large"
            disabled={Boolean(obstacle)}
            aria-busy={busy}
            onClick={() => busy || send({ type: "start", after: stage })}
          >
            {t("lobby:table.start")}
          </Button>
        </div>
      )}
    </footer>
  );
}
