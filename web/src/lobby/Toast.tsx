import type { ReactNode } from "react";
import styles from "./Toast.module.css";

interface Props {
  /** A `status` is left out on a screen so small that it would cover the table. */
  role: "alert" | "status";
  text: string;
  children?: ReactNode;
}

/** A line that floats at the foot of the screen, so that nothing shifts. */
export function Toast({ role, text, children }: Props) {
  return (
    <div className={styles.toast} data-role={role}>
      <p role={role}>{text}</p>
      {children}
    </div>
  );
}
