import { useState } from "react";
import { isolate, refusalText } from "../../locales";
import type { Connection } from "../../net/connection";
import type { TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { matchOf } from "../options/matches";
import { t } from "../room/text";
import { useCommand } from "../room/useCommand";
import styles from "./Actions.module.css";
import { dealer } from "./dealing";
import { EndMatchDialog } from "./EndMatchDialog";
import { replayLink } from "./Rounds";
import { ScoresDialog } from "./ScoresDialog";
import { isOut } from "./standings";

export interface ActionsProps {
  connection: Connection;
  table: TableView;
  you: number | null;
  replayUrl?(id: string): string;
  onRestart?(): void;
  onHide(): void;
}

/** What can be done between rounds, and why the next cannot be dealt. */
export function Actions({ connection, table, you, replayUrl, onRestart, onHide }: ActionsProps) {
  const { send, busy, problem } = useCommand(connection, "room");
  const [open, setOpen] = useState<"scores" | "end" | null>(null);
  const last = table.match.rounds?.at(-1);
  const over = Boolean(table.match.champions?.length);
  const midMatch = !over && matchOf(table.settings).kind !== "tally";
  const out = isOut(table, you);
  const awaited = dealer(table, you);
  // A table with no code is in this page, and has no lobby to go back to.
  const hosting = table.host === you && table.code !== "";
  const endMatch = () => send({ type: "end-match" });
  const obstacle = table.problem
    ? `${refusalText(table.problem, "room")} ${t(hosting ? "room:result.mend" : "room:result.hostMends")}`
    : problem;

  return (
    <div className={styles.actions}>
      {obstacle && (
        <p role="alert" className={styles.obstacle}>
          {obstacle}
        </p>
      )}
      {awaited ? (
        <p className={styles.awaited}>
          {awaited === "players"
            ? t("room:result.playersDeal")
            : t("room:result.hostDeals", { name: isolate(awaited.name) })}
        </p>
      ) : (
        <Button
          variant="primary"
          className={styles.again}
          disabled={table.problem !== null}
          aria-busy={busy}
          onClick={() => send({ type: "start", after: table.rounds })}
        >
          {t("room:result.again")} {over && <small>{t("room:result.rematch")}</small>}
          {midMatch && (
            <small>{t(out ? "room:result.follow" : "room:round", { number: (last?.number ?? 0) + 1 })}</small>
          )}
        </Button>
      )}
      <div className={styles.tools}>
        {hosting && (
          <button
            type="button"
            data-urged={table.problem !== null}
            onClick={over ? endMatch : () => setOpen("end")}
          >
            <Icon name="swap" size={18} />
            {t("room:result.change")}
          </button>
        )}
        {out && onRestart && (
          <button type="button" data-urged onClick={onRestart}>
            <Icon name="again" size={18} />
            {t("room:result.restart")}
          </button>
        )}
        <button type="button" aria-haspopup="dialog" onClick={() => setOpen("scores")}>
          <Icon name="trophy" size={18} />
          {t("room:result.rounds")}
        </button>
        {replayUrl && last && (
          <a href={replayLink(replayUrl(last.replay), table)} target="_blank" rel="noopener">
            <Icon name="play" size={18} />
            {t("room:result.replay")}
          </a>
        )}
        <button type="button" onClick={onHide}>
          <Icon name="eye" size={18} />
          {t("room:result.hide")}
        </button>
      </div>
      {open === "scores" && (
        <ScoresDialog table={table} you={you} replayUrl={replayUrl} onClose={() => setOpen(null)} />
      )}
      {open === "end" && <EndMatchDialog tally={!midMatch} onKeep={() => setOpen(null)} onEnd={endMatch} />}
    </div>
  );
}
