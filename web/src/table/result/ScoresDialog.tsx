import type { TableView } from "../../net/messages";
import { Dialog } from "../../ui/Dialog";
import { matchSummary, matchTerms } from "../options/matches";
import { namesOf } from "../room/names";
import { t } from "../room/text";
import { lastMatch } from "./lastMatch";
import { Rounds } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import styles from "./ScoresDialog.module.css";
import { handicaps } from "./verdict";

interface Props {
  table: TableView;
  you: number | null;
  replayUrl?(id: string): string;
  onClose(): void;
}

export function ScoresDialog({ table, you, replayUrl, onClose }: Props) {
  const last = lastMatch(table);
  const champions = last?.members.filter(({ id }) => last.match.champions?.includes(id)) ?? [];
  return (
    <Dialog title={t("room:scores.title")} long onClose={onClose}>
      <p className={styles.terms}>
        <b>{matchSummary(table.settings)}</b> {matchTerms(table.settings)} {handicaps(table, "ever")}
      </p>
      <Scoreboard table={table} you={you} />
      <Rounds table={table} replayUrl={replayUrl} />
      {last && (
        <section className={styles.last} aria-label={t("room:scores.lastMatch")}>
          <p className={styles.terms}>
            <b>{t("room:scores.lastMatch")}</b> {t("room:scores.wonBy", { names: namesOf(champions) })}
          </p>
          <Scoreboard table={last} you={you} />
          <Rounds table={last} replayUrl={replayUrl} />
        </section>
      )}
    </Dialog>
  );
}
