import { createContext } from "react";
import { t } from "../../locales";
import styles from "./FastForward.module.css";

/** Called when a player skips the deal. A lesson and a replay give none, so their deals take no taps. */
export const SkipDeal = createContext<(() => void) | null>(null);

/** Lies unseen over its positioned parent, so that a tap skips what is playing there and reaches no card. */
export function FastForward({ onSkip }: { onSkip(): void }) {
  return <button type="button" className={styles.cover} aria-label={t("pace:forward")} onClick={onSkip} />;
}
