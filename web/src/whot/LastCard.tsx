import { Countdown } from "../table/Countdown";
import { Button } from "../ui/Button";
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
        {t("whot:lastCard")}
      </Button>
      {state === "armed" && <span className={styles.tag}>{t("whot:ready")}</span>}
      {state === "due" && countdown && (
        <span className={styles.tag} data-wide>
          <Countdown {...countdown} />
        </span>
      )}
    </div>
  );
}
