import { useState } from "react";
import { t } from "../../locales";
import type { Settings, TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Question } from "../../ui/Question";
import { Targets } from "../options/MatchForm";
import { matchOf } from "../options/matches";
import { RecapOffer } from "./RecapOffer";
import { endsAt } from "./verdict";

interface Props {
  table: TableView;
  onRetarget(settings: Settings): void;
  onEnd(): void;
  onClose(): void;
}

/** For the host in the middle of a match: end it, or keep its scores and move its target. */
export function ChangeDialog({ table, onRetarget, onEnd, onClose }: Props) {
  const { settings } = table;
  const [wanted, setWanted] = useState<Settings | null>(null);
  const { kind } = matchOf(settings);
  // A table that plays for fun has no match to end, only its scores to lose.
  const tally = kind === "tally";

  if (wanted) {
    const ends = endsAt(table, matchOf(wanted).target);
    return (
      <Question
        key="target"
        title={t("frame:end.target")}
        warning={t("frame:end.targetWarning")}
        onClose={onClose}
      >
        <Targets settings={wanted} onChange={setWanted} />
        <Button onClick={onClose}>{t("frame:end.keep")}</Button>
        <Button variant={ends ? "danger" : "primary"} onClick={() => onRetarget(wanted)}>
          {t(ends ? "frame:end.end" : "frame:end.setTarget")}
        </Button>
      </Question>
    );
  }

  return (
    <Question
      title={t(tally ? "frame:end.tallyTitle" : "frame:end.title")}
      warning={t(tally ? "frame:end.tallyWarning" : "frame:end.warning")}
      onClose={onClose}
    >
      <RecapOffer table={table} />
      {(kind === "wins" || kind === "points") && (
        <Button style={{ flexBasis: "100%" }} onClick={() => setWanted(settings)}>
          {t("frame:end.orTarget")}
        </Button>
      )}
      <Button onClick={onClose}>{t("frame:end.keep")}</Button>
      <Button variant="danger" onClick={onEnd}>
        {t(tally ? "frame:end.tallyEnd" : "frame:end.end")}
      </Button>
    </Question>
  );
}
