import type { ReactNode } from "react";
import { Lights } from "./Lights";
import styles from "./Night.module.css";

/** The backdrop of every page away from the table. */
export function Night({ children }: { children?: ReactNode }) {
  return (
    <main className={styles.night}>
      <Lights />
      {children}
    </main>
  );
}
