import { t } from "../../locales";
import { Button } from "../../ui/Button";
import { Question } from "../../ui/Question";

interface Props {
  onStay(): void;
  onStepAway?(): void;
  onLeave(): void;
}

export function LeaveDialog({ onStay, onStepAway, onLeave }: Props) {
  const warning = t(onStepAway ? "frame:leave.either" : "frame:leave.warning");
  return (
    <Question title={t("frame:leave.title")} warning={warning} onClose={onStay}>
      {onStepAway && (
        <Button variant="primary" icon="home" onClick={onStepAway}>
          {t("frame:leave.stepAway")}
        </Button>
      )}
      <Button onClick={onStay}>{t("frame:leave.stay")}</Button>
      <Button variant="danger" onClick={onLeave}>
        {t(onStepAway ? "frame:leave.forGood" : "frame:leave.leave")}
      </Button>
    </Question>
  );
}
