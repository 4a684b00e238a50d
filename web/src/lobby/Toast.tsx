import type { ReactNode } from "react";
import styles from "./Toast.module.css";

/** A line that floats at the foot of the screen, so that nothing shifts. */
export function Toast({
  role,
  text,
  children,
}: {
  role: "alert" | "status";
  text: string;
  children?: ReactNode;
}) {
  return (
    <div className={styles.toast} data-role={role}>
      <p role={role}>{text}</p>
      {children}
    </div>
  );
}
