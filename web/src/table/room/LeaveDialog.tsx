import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import styles from "./LeaveDialog.module.css";
import { t } from "./text";

export function LeaveDialog({ onStay, onLeave }: { onStay(): void; onLeave(): void }) {
  return (
    <Dialog title={t("room:leave.title")} onClose={onStay}>
      <p className={styles.warning}>{t("room:leave.warning")}</p>
      <div className={styles.choices}>
        <Button onClick={onStay}>{t("room:leave.stay")}</Button>
        <Button variant="danger" onClick={onLeave}>
          {t("room:leave.leave")}
        </Button>
      </div>
    </Dialog>
  );
}
