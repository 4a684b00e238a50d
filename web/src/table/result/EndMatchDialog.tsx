import { Button } from "../../ui/Button";
import { Question } from "../room/Question";
import { t } from "../room/text";

interface Props {
  /** The table plays for fun, so there is no match to end, only its scores to lose. */
  tally: boolean;
  onKeep(): void;
  onEnd(): void;
}

export function EndMatchDialog({ tally, onKeep, onEnd }: Props) {
  return (
    <Question
      title={t(tally ? "room:end.tallyTitle" : "room:end.title")}
      warning={t(tally ? "room:end.tallyWarning" : "room:end.warning")}
      onClose={onKeep}
    >
      <Button onClick={onKeep}>{t("room:end.keep")}</Button>
      <Button variant="danger" onClick={onEnd}>
        {t(tally ? "room:end.tallyEnd" : "room:end.end")}
      </Button>
    </Question>
  );
}
