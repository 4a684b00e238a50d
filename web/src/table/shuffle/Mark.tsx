import type { Verdict } from "./checks";
import styles from "./Mark.module.css";
import { Shield } from "./Shield";
import { t } from "./text";

interface Props {
  verdict: Verdict | null;
  className?: string;
  onOpen(): void;
}

/** A small shield that opens the evidence. */
export function Mark({ verdict, className = "", onOpen }: Props) {
  const label = t(
    verdict === "bad" ? "shuffle:failed" : verdict === "good" ? "shuffle:checked" : "shuffle:title",
  );
  return (
    <button
      type="button"
      className={`${styles.mark} ${className}`}
      data-verdict={verdict}
      aria-label={label}
      aria-haspopup="dialog"
      title={label}
      onClick={onOpen}
    >
      <Shield verdict={verdict ?? "waiting"} />
    </button>
  );
}
