import type { ReactNode } from "react";
import { Dialog } from "./Dialog";
import styles from "./Question.module.css";

interface Props {
  title: string;
  warning: string;
  onClose(): void;
  /** Two buttons, or three with the first on a row of its own. */
  children: ReactNode;
}

/** Asked before something that cannot be undone. */
export function Question({ title, warning, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p className={styles.warning}>{warning}</p>
      <div className={styles.choices}>{children}</div>
    </Dialog>
  );
}
