import { createContext, useLayoutEffect } from "react";
import { t } from "../../locales";
import { isSpokenFor, swallow } from "../../ui/input";
import styles from "./FastForward.module.css";

/** Called when a player skips the deal. A lesson and a replay give none, so their deals take no taps. */
export const SkipDeal = createContext<(() => void) | null>(null);

/** Enter and Space tap what has the focus, and a digit taps a card wherever the focus is. */
function tapsTheTable({ key, target }: KeyboardEvent): boolean {
  const at = target as Element;
  return /^[1-9]$/.test(key) || ((key === "Enter" || key === " ") && at.matches("body, main, main *"));
}

/** Lies unseen over its positioned parent, so that a tap or a key skips what plays there and reaches no card. */
export function FastForward({ onSkip }: { onSkip(): void }) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (isSpokenFor(event) || !tapsTheTable(event)) return;
      swallow(event);
      onSkip();
    }
    document.addEventListener("keydown", onKey, true);
    return () => document.removeEventListener("keydown", onKey, true);
  }, [onSkip]);

  return <button type="button" className={styles.cover} aria-label={t("pace:forward")} onClick={onSkip} />;
}
