import type { ReactNode } from "react";
import styles from "./Toast.module.css";

interface Props {
  role: "alert" | "status";
  /** One that floats shifts nothing. Otherwise it has a row of its own, and covers no card. */
  floats?: boolean;
  text: string;
  children?: ReactNode;
}

/** A line at the foot of the screen. */
export function Toast({ role, floats = role === "alert", text, children }: Props) {
  return (
    <div className={styles.toast} data-role={role} data-floats={floats}>
      <p role={role}>{text}</p>
      {children}
    </div>
  );
}
