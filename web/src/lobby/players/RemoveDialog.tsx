import { isolate } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../text";
import styles from "./RemoveDialog.module.css";

export function RemoveDialog({
  name,
  onRemove,
  onClose,
}: {
  name: string;
  onRemove(): void;
  onClose(): void;
}) {
  return (
    <Dialog
      title={t("lobby:remove.title", { name: isolate(name) })}
      className={styles.dialog}
      onClose={onClose}
    >
      <p>{t("lobby:remove.warning")}</p>
      <div className={styles.answers}>
        <Button data-autofocus onClick={onClose}>
          {t("lobby:remove.keep")}
        </Button>
        <Button variant="danger" onClick={onRemove}>
          {t("lobby:remove.confirm")}
        </Button>
      </div>
    </Dialog>
  );
}
