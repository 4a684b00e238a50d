import { t } from "../../locales";
import type { TableView } from "../../net/messages";
import { Dialog } from "../../ui/Dialog";
import { namesOf } from "../narration";
import { matchSummary, matchTerms } from "../options/matches";
import { lastMatch } from "./lastMatch";
import { RecapOffer } from "./RecapOffer";
import { Rounds } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import styles from "./ScoresDialog.module.css";
import type { ReplayLink } from "./sequel";
import { handicaps } from "./verdict";

interface Props {
  table: TableView;
  you: number | null;
  replayLink?: ReplayLink;
  onClose(): void;
}

function wonBy({ members, match }: TableView) {
  const champions = members.filter(({ id }) => match.champions?.includes(id));
  return champions.length > 0 && t("frame:scores.wonBy", { names: namesOf(champions) });
}

export function ScoresDialog({ table, you, replayLink, onClose }: Props) {
  const last = lastMatch(table);
  return (
    <Dialog title={t("frame:scores.title")} long onClose={onClose}>
      <p className={styles.terms}>
        <b>{matchSummary(table.settings)}</b> {wonBy(table)} {matchTerms(table.settings)}{" "}
        {handicaps(table, "ever")}
      </p>
      <Scoreboard table={table} you={you} />
      <div className={styles.recap}>
        <RecapOffer table={table} />
      </div>
      <Rounds table={table} replayLink={replayLink} />
      {last && (
        <section className={styles.last} aria-label={t("frame:scores.lastMatch")}>
          <p className={styles.terms}>
            <b>{t("frame:scores.lastMatch")}</b> {wonBy(last)}
          </p>
          <Scoreboard table={last} you={you} />
          <div className={styles.recap}>
            <RecapOffer table={last} />
          </div>
          <Rounds table={last} replayLink={replayLink} />
        </section>
      )}
    </Dialog>
  );
}
