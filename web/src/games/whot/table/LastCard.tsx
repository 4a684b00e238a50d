import { useEffect, useState } from "react";
import { t } from "../../../locales";
import { Countdown } from "../../../table/Countdown";
import type { Mover } from "../../../table/useMove";
import { Button } from "../../../ui/Button";
import styles from "./LastCard.module.css";
import type { Stakes, Turn } from "./turn";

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

/** `early` can be pressed ahead, and is then `armed`. It is `due` while the table waits for it. */
type LastCardState = "idle" | "early" | "armed" | "due";

/** "Last card!" pressed ahead is sent the moment it is due, and lapses if the hand grows instead. */
export function useLastCard(turn: Turn, { specialLast }: Stakes, { send, pending, refuse }: Mover) {
  const { announce } = turn;
  // A special last card draws another, which must be called in its turn.
  const early = turn.active !== null && (turn.view.hand.length === 2 || specialLast);
  const [armed, setArmed] = useState(false);
  if (armed && !early && !announce) setArmed(false);

  useEffect(() => {
    if (!armed || !announce || pending) return;
    setArmed(false);
    void send(announce);
  }, [armed, announce, pending, send]);

  function press() {
    // Arming also covers a press that comes while the card's own move is still on its way.
    if (armed) refuse(t("whot:why.armed"));
    else if (announce || early) setArmed(true);
    else refuse(t("whot:why.tooSoon"));
  }

  const state: LastCardState = armed ? "armed" : announce ? "due" : early ? "early" : "idle";
  return { state, press };
}
