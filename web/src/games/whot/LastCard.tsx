import { Countdown } from "../../table/Countdown";
import { Button } from "../../ui/Button";
import styles from "./LastCard.module.css";
import { t } from "./text";
import type { LastCardState } from "./useLastCard";

interface Props {
  state: LastCardState;
  countdown: { endsAt: number; totalMs: number } | null;
  onPress(): void;
}

export function LastCard({ state, countdown, onPress }: Props) {
  return (
    <div className={styles.lastCard} data-state={state}>
      <Button
        className={styles.button}
        variant={state === "due" ? "primary" : "secondary"}
        aria-disabled={state === "idle" || state === "armed"}
        aria-pressed={state === "armed"}
        onClick={onPress}
      >
        {/* A new element for each state, so that no text moves in place. */}
        <span key={state} className={styles.words}>
          {t("whot:lastCard")}
          {state === "armed" && <span className={styles.ready}>{t("whot:ready")}</span>}
          {state === "due" && countdown && <Countdown {...countdown} />}
        </span>
      </Button>
    </div>
  );
}
