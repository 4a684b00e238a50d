import { useEffect, useId, useRef } from "react";
import type { Connection } from "../../net/connection";
import type { TableView } from "../../net/messages";
import { refusalText } from "../../text";
import { Button } from "../../ui/Button";
import { t } from "../room/text";
import { useCommand } from "../room/useCommand";
import styles from "./Result.module.css";
import { Scoreboard } from "./Scoreboard";
import { standings } from "./standings";
import { Winners } from "./Winners";

interface Props {
  connection: Connection;
  table: TableView;
  you: number | null;
  onHide(): void;
}

export function Result({ connection, table, you, onHide }: Props) {
  const { send, busy, problem } = useCommand(connection, "room");
  const winners = standings(table).flatMap((line) => (line.wonLast ? line.member : []));
  const obstacle = table.problem ? refusalText(table.problem, "room") : problem;
  const sheet = useRef<HTMLElement>(null);
  const headline = useId();

  // The sheet takes the focus, not its button: a key meant for the last move must not deal again.
  useEffect(() => sheet.current?.focus({ preventScroll: true }), []);

  return (
    <section
      ref={sheet}
      tabIndex={-1}
      className={styles.result}
      aria-label={t("room:result.title")}
      aria-describedby={headline}
    >
      <Winners id={headline} winners={winners} you={you} />
      {obstacle && (
        <p role="alert" className={styles.obstacle}>
          {obstacle}
        </p>
      )}
      <div className={styles.scores}>
        <Scoreboard table={table} you={you} compact />
      </div>
      <div className={styles.actions}>
        {table.problem && table.host === you ? (
          <Button variant="primary" onClick={() => send({ type: "end-match" })}>
            {t("room:result.toLobby")}
          </Button>
        ) : (
          <Button
            variant="primary"
            icon="again"
            disabled={table.problem !== null}
            aria-busy={busy}
            onClick={() => send({ type: "start", after: table.rounds })}
          >
            {t("room:result.again")}
          </Button>
        )}
        <Button
          icon="eye"
          aria-label={t("room:result.hide")}
          title={t("room:result.hide")}
          onClick={onHide}
        />
      </div>
    </section>
  );
}
