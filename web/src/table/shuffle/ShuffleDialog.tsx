import type { ReactNode } from "react";
import { Dialog } from "../../ui/Dialog";
import type { Verdict } from "./checks";
import styles from "./ShuffleDialog.module.css";
import { t } from "./text";

interface Props {
  verdict: Verdict | null;
  onClose(): void;
  /** Findings and digests. */
  children: ReactNode;
}

/** The evidence, with what it does and does not prove. */
export function ShuffleDialog({ verdict, onClose, children }: Props) {
  return (
    <Dialog title={t(verdict === "bad" ? "shuffle:failed" : "shuffle:title")} long onClose={onClose}>
      <div className={styles.evidence}>
        {children}
        <p className={styles.about}>{t("shuffle:about")}</p>
        <p className={styles.limit}>{t("shuffle:limit")}</p>
      </div>
    </Dialog>
  );
}
