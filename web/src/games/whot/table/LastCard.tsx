import { useEffect, useState } from "react";
import { t } from "../../../locales";
import { Countdown } from "../../../table/Countdown";
import type { Mover } from "../../../table/useMove";
import { Button } from "../../../ui/Button";
import styles from "./LastCard.module.css";
import type { Stakes, Turn } from "./turn";

interface Props {
  state: LastCardState;
  call: Stakes["call"];
  countdown: { endsAt: number; totalMs: number } | null;
  onPress(): void;
}

export function LastCard({ state, call, countdown, onPress }: Props) {
  return (
    <div className={styles.lastCard} data-state={state} data-call={call}>
      <Button
        className={styles.button}
        variant={state === "due" ? "primary" : "secondary"}
        aria-disabled={state === "idle" || state === "armed"}
        aria-pressed={state === "armed"}
        onClick={onPress}
      >
        {/* A new element for each state, so that no text moves in place. */}
        <span key={`${state} ${call}`} className={styles.words}>
          {t(`whot:${call ?? "lastCard"}`)}
          {state === "armed" && <span className={styles.ready}>{t("whot:ready")}</span>}
          {state === "due" && countdown && <Countdown {...countdown} />}
        </span>
      </Button>
    </div>
  );
}

/** `early` can be pressed ahead, and is then `armed`. It is `due` while the table waits for it. */
type LastCardState = "idle" | "early" | "armed" | "due";

/** A call that is pressed ahead is sent the moment it is due, and lapses once no play can make it so. */
export function useLastCard({ announce }: Turn, { call }: Stakes, { send, pending, refuse }: Mover) {
  const [armed, setArmed] = useState(false);
  if (armed && !call) setArmed(false);

  useEffect(() => {
    if (!armed || !announce || pending) return;
    setArmed(false);
    void send(announce);
  }, [armed, announce, pending, send]);

  const sent = pending !== null && pending === announce;

  function press() {
    // Arming also covers a press that comes while the card's own move is still on its way.
    if (sent) return;
    if (armed) refuse(t("whot:why.armed"));
    else if (call) setArmed(true);
    else refuse(t("whot:why.tooSoon"));
  }

  const state: LastCardState = sent ? "idle" : armed ? "armed" : announce ? "due" : call ? "early" : "idle";
  return { state, press };
}
