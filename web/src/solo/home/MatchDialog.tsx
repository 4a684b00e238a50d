import { MatchForm } from "../../table/options/MatchForm";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Setup } from "../setup";
import { t } from "../text";

interface Props {
  settings: Setup["settings"];
  onChange(settings: Setup["settings"]): void;
  onClose(): void;
}

export function MatchDialog({ onClose, ...form }: Props) {
  return (
    <Dialog title={t("offline:match")} onClose={onClose}>
      <MatchForm {...form} />
      <Button variant="primary" icon="check" onClick={onClose}>
        {t("offline:rules.done")}
      </Button>
    </Dialog>
  );
}
