import { useState } from "react";
import { isolate, refusalText, t } from "../../locales";
import type { Connection } from "../../net/connection";
import type { TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { matchOf } from "../options/matches";
import { useCommand } from "../useCommand";
import styles from "./Actions.module.css";
import { ChangeDialog } from "./ChangeDialog";
import { isOut } from "./out";
import { ScoresDialog } from "./ScoresDialog";
import type { ReplayLink, Sequel } from "./sequel";

export interface ActionsProps {
  connection: Connection;
  table: TableView;
  you: number | null;
  replayLink?: ReplayLink;
  sequel?: Sequel;
  onRestart?(): void;
  onHide(): void;
}

/** What can be done between rounds, and why the next cannot be dealt. */
export function Actions({ connection, table, you, replayLink, sequel, onRestart, onHide }: ActionsProps) {
  const { send, busy, problem } = useCommand(connection, "frame");
  const [open, setOpen] = useState<"scores" | "end" | null>(null);
  const last = table.match.rounds?.at(-1);
  const over = Boolean(table.match.champions?.length);
  const midMatch = !over && matchOf(table.settings).kind !== "tally";
  const out = isOut(table, you);
  const walkover = isWalkover(table);
  const awaited = dealer(table, you);
  // A table with no code is in this page, and has no lobby to go back to.
  const hosting = table.host === you && table.code !== "";
  const endMatch = () => send({ type: "end-match" });
  const obstacle =
    table.problem && !sequel?.instead
      ? `${refusalText(table.problem, "frame")} ${t(hosting ? "frame:result.mend" : "frame:result.hostMends")}`
      : problem;

  return (
    <div className={styles.actions}>
      {obstacle && (
        <p role="alert" className={styles.obstacle}>
          {obstacle}
        </p>
      )}
      {sequel?.instead ? (
        <div className={styles.awaited}>{sequel.instead}</div>
      ) : awaited ? (
        <p className={styles.awaited}>
          {awaited === "players"
            ? t("frame:result.playersDeal")
            : t("frame:result.hostDeals", { name: isolate(awaited.name) })}
        </p>
      ) : sequel?.next ? (
        <Button variant="primary" className={styles.again} onClick={sequel.next.go}>
          {t("frame:result.again")} <small>{sequel.next.about}</small>
        </Button>
      ) : (
        <Button
          variant="primary"
          className={styles.again}
          disabled={table.problem !== null}
          aria-busy={busy}
          onClick={() => send({ type: "start", after: table.rounds })}
        >
          {t(walkover ? "frame:end.end" : "frame:result.again")}{" "}
          {over && <small>{t("frame:result.rematch")}</small>}
          {walkover && <small>{t("frame:result.walkover")}</small>}
          {midMatch && !walkover && (
            <small>
              {t(out ? "frame:result.follow" : "frame:round", { number: (last?.number ?? 0) + 1 })}
            </small>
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
            {t("frame:result.change")}
          </button>
        )}
        {out && onRestart && (
          <button type="button" data-urged onClick={onRestart}>
            <Icon name="again" size={18} />
            {t("frame:result.restart")}
          </button>
        )}
        {sequel?.onHome && !(out && onRestart) && (
          <button type="button" onClick={sequel.onHome}>
            <Icon name="home" size={18} />
            {t("lobby:goHome")}
          </button>
        )}
        {!sequel?.summary && (
          <button type="button" aria-haspopup="dialog" onClick={() => setOpen("scores")}>
            <Icon name="trophy" size={18} />
            {t("frame:result.rounds")}
          </button>
        )}
        {replayLink && last && (
          <a {...replayLink(last.replay)}>
            <Icon name="play" size={18} />
            {t("frame:result.replay")}
          </a>
        )}
        <button type="button" onClick={onHide}>
          <Icon name="eye" size={18} />
          {t("frame:result.hide")}
        </button>
      </div>
      {open === "scores" && (
        <ScoresDialog table={table} you={you} replayLink={replayLink} onClose={() => setOpen(null)} />
      )}
      {open === "end" && (
        <ChangeDialog
          table={table}
          onRetarget={(settings) => send({ type: "configure", settings }).then(() => setOpen(null))}
          onEnd={endMatch}
          onClose={() => setOpen(null)}
        />
      )}
    </div>
  );
}

/** Whom `you` must wait for before the next deal: the host, the players, or nobody. */
export function dealer({ dealers, match, members, host }: TableView, you: number | null) {
  if (dealers?.some((id) => id === you)) return null;
  return (match.champions?.length && members.find(({ id }) => id === host)) || "players";
}

/** Fewer than two want to go on with a knockout, so asking for a deal ends it. */
function isWalkover({ settings, match, members }: TableView): boolean {
  const keen = match.standings?.filter(
    ({ member, out }) => !out && members.some(({ id, watching }) => id === member && !watching),
  );
  return settings.match === "knockout" && !match.champions?.length && (keen?.length ?? 0) < 2;
}
