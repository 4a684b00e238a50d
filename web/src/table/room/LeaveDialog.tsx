import { Button } from "../../ui/Button";
import { Question } from "./Question";
import { t } from "./text";

interface Props {
  onStay(): void;
  onStepAway?(): void;
  onLeave(): void;
}

export function LeaveDialog({ onStay, onStepAway, onLeave }: Props) {
  const warning = t(onStepAway ? "room:leave.either" : "room:leave.warning");
  return (
    <Question title={t("room:leave.title")} warning={warning} onClose={onStay}>
      {onStepAway && (
        <Button variant="primary" icon="home" onClick={onStepAway}>
          {t("room:leave.stepAway")}
        </Button>
      )}
      <Button onClick={onStay}>{t("room:leave.stay")}</Button>
      <Button variant="danger" onClick={onLeave}>
        {t(onStepAway ? "room:leave.forGood" : "room:leave.leave")}
      </Button>
    </Question>
  );
}
