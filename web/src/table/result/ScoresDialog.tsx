import type { TableView } from "../../net/messages";
import { Dialog } from "../../ui/Dialog";
import { matchSummary, matchTerms } from "../options/matches";
import { t } from "../room/text";
import { Rounds } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import styles from "./ScoresDialog.module.css";

interface Props {
  table: TableView;
  you: number | null;
  replayUrl?(id: string): string;
  onClose(): void;
}

export function ScoresDialog({ table, you, replayUrl, onClose }: Props) {
  return (
    <Dialog title={t("room:scores.title")} long onClose={onClose}>
      <p className={styles.terms}>
        <b>{matchSummary(table.settings)}</b> {matchTerms(table.settings)}
      </p>
      <Scoreboard table={table} you={you} />
      <Rounds table={table} replayUrl={replayUrl} />
    </Dialog>
  );
}
