import type { ReactNode } from "react";
import styles from "./Choice.module.css";

interface Props {
  group: string;
  chosen: boolean;
  onChoose(): void;
  children: ReactNode;
}

/** A radio button that looks like a key. */
export function Choice({ group, chosen, onChoose, children }: Props) {
  return (
    <label className={styles.choice} data-chosen={chosen}>
      <input type="radio" name={group} checked={chosen} onChange={onChoose} />
      {children}
    </label>
  );
}
