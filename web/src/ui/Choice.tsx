import type { ReactNode } from "react";
import styles from "./Choice.module.css";

interface Props {
  group: string;
  chosen: boolean;
  disabled?: boolean;
  onChoose(): void;
  children: ReactNode;
}

/** A radio button that looks like a key. */
export function Choice({ group, chosen, disabled, onChoose, children }: Props) {
  return (
    <label className={styles.choice} data-chosen={chosen} data-disabled={disabled}>
      <input type="radio" name={group} checked={chosen} disabled={disabled} onChange={onChoose} />
      {children}
    </label>
  );
}
