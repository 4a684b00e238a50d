import { isolate } from "../../locales";
import { Question } from "../../table/room/Question";
import { Button } from "../../ui/Button";
import { t } from "../text";

interface Props {
  name: string;
  onRemove(): void;
  onClose(): void;
}

export function RemoveDialog({ name, onRemove, onClose }: Props) {
  const title = t("lobby:remove.title", { name: isolate(name) });
  return (
    <Question title={title} warning={t("lobby:remove.warning")} onClose={onClose}>
      <Button data-autofocus onClick={onClose}>
        {t("lobby:remove.keep")}
      </Button>
      <Button variant="danger" onClick={onRemove}>
        {t("lobby:remove.confirm")}
      </Button>
    </Question>
  );
}
