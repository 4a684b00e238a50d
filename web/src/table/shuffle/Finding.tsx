import type { Verdict } from "./checks";
import styles from "./Finding.module.css";
import { Shield } from "./Shield";

export function Finding({ verdict, text }: { verdict: Verdict; text: string }) {
  return (
    <p role={verdict === "bad" ? "alert" : "status"} className={styles.finding} data-verdict={verdict}>
      <Shield verdict={verdict} />
      {text}
    </p>
  );
}
