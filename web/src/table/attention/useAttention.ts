import { useEffect, useSyncExternalStore } from "react";
import type { Snapshot } from "../../net/connection";
import type { MenuItem } from "../room/Menu";
import { t } from "../room/text";
import { stayAwake } from "./awake";
import { notify, useNotices } from "./notices";
import { flagTab } from "./tab";

/** A table where nothing has happened for this long lets the screen sleep. */
const ABANDONED_MS = 5 * 60_000;

function onVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Keeps the screen awake in a round, and calls a player back to a hidden tab. Gives the menu's items for that. */
export function useAttention({ table, round }: Snapshot): MenuItem[] {
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const notices = useNotices();
  const step = round && !round.outcome ? round.step : null;
  // A race is over before anyone could come back for it.
  const awaited =
    round?.seat != null && round.waiting.includes(round.seat) && round.countdown?.kind !== "race";
  const missed = awaited && hidden;
  const notified = missed && notices.wanted;

  useEffect(() => (missed ? flagTab(t("room:turn.yours")) : undefined), [missed]);
  useEffect(() => (notified ? notify(t("room:turn.yours")) : undefined), [notified]);
  useEffect(() => (step === null || hidden ? undefined : stayAwake(ABANDONED_MS)), [step, hidden]);

  // A table with no code is in this page, and waits while it is hidden.
  if (!notices.possible || !table?.code) return [];
  const label = t(notices.wanted ? "room:turn.stop" : "room:turn.notify");
  return [{ label, icon: "phone", onPick: notices.toggle }];
}
