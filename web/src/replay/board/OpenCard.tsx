import type { ReactNode } from "react";
import styles from "./OpenCard.module.css";

interface Props {
  label: string;
  /** The move touched it. */
  touched: boolean;
  /** Its copy is still in the air. */
  incoming?: boolean;
  /** The reader is following it through the round. */
  followed?: boolean;
  onTap?(): void;
  children: ReactNode;
}

/** A card on the board, with its marks. */
export function OpenCard({ label, touched, incoming = false, followed = false, onTap, children }: Props) {
  const marks = {
    className: styles.card,
    "data-touched": touched,
    "data-incoming": incoming,
    "data-followed": followed,
  };
  return onTap ? (
    <button type="button" className={styles.button} aria-label={label} onClick={onTap}>
      <span {...marks}>{children}</span>
    </button>
  ) : (
    <span role="img" aria-label={label} {...marks}>
      {children}
    </span>
  );
}
