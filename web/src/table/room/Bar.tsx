import { useState } from "react";
import type { TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Scoreboard } from "../result/Scoreboard";
import styles from "./Bar.module.css";
import { LeaveDialog } from "./LeaveDialog";
import { t } from "./text";

interface Props {
  game: string;
  table: TableView;
  you: number | null;
  watching: boolean;
  onLeave(): void;
}

/** Above the table. Each corner has room for two buttons. */
export function Bar({ game, table, you, watching, onLeave }: Props) {
  const [open, setOpen] = useState<"leave" | "scores" | null>(null);
  const close = () => setOpen(null);
  const finished = table.match.rounds?.slice(-1)[0]?.number ?? 0;
  const number = table.status === "playing" ? finished + 1 : finished;

  return (
    <>
      <header className={styles.bar}>
        <div className={styles.corner}>
          <Button
            variant="quiet"
            icon="home"
            aria-label={t("room:leave.open")}
            onClick={() => setOpen("leave")}
          />
        </div>
        <h1 className={styles.title}>
          {game} <span>{watching ? t("room:watching") : t("room:round", { number })}</span>
        </h1>
        <div className={styles.corner}>
          <Button
            variant="quiet"
            icon="trophy"
            aria-label={t("room:scores.title")}
            onClick={() => setOpen("scores")}
          />
        </div>
      </header>
      {open === "leave" && <LeaveDialog onStay={close} onLeave={onLeave} />}
      {open === "scores" && (
        <Dialog title={t("room:scores.title")} onClose={close}>
          <Scoreboard table={table} you={you} />
        </Dialog>
      )}
    </>
  );
}
