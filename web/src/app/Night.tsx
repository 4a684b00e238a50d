import type { ReactNode } from "react";
import { LanguagePicker } from "../locales/LanguagePicker";
import { Lights } from "./Lights";
import styles from "./Night.module.css";

interface Props {
  /** With this the page has a top row, which ends with the choice of language. */
  corner?: ReactNode;
  children?: ReactNode;
}

/** The backdrop of every page away from the table. */
export function Night({ corner, children }: Props) {
  return (
    <main className={styles.night} data-corners={Boolean(corner)}>
      <Lights />
      {corner && (
        <div className={styles.corners}>
          {corner}
          <LanguagePicker />
        </div>
      )}
      {children}
    </main>
  );
}
