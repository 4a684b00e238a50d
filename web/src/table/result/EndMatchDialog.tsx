import { Button } from "../../ui/Button";
import { Question } from "../room/Question";
import { t } from "../room/text";

export function EndMatchDialog({ onKeep, onEnd }: { onKeep(): void; onEnd(): void }) {
  return (
    <Question title={t("room:end.title")} warning={t("room:end.warning")} onClose={onKeep}>
      <Button onClick={onKeep}>{t("room:end.keep")}</Button>
      <Button variant="danger" onClick={onEnd}>
        {t("room:end.end")}
      </Button>
    </Question>
  );
}
