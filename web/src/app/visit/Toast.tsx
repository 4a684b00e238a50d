import type { ReactNode } from "react";
import styles from "./Toast.module.css";

interface Props {
  /** An `alert` floats, so that nothing shifts. A `status` has a row of its own, so that it covers no card. */
  role: "alert" | "status";
  text: string;
  children?: ReactNode;
}

/** A line at the foot of the screen. */
export function Toast({ role, text, children }: Props) {
  return (
    <div className={styles.toast} data-role={role}>
      <p role={role}>{text}</p>
      {children}
    </div>
  );
}
