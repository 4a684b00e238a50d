import { useEffect } from "react";
import { t } from "../../locales";
import type { Snapshot } from "../../net/connection";
import { useHidden } from "../../ui/timing";
import { stayAwake } from "./awake";
import { notify, wantsNotices } from "./notices";

/** A table where nothing has happened for this long lets the screen sleep. */
const ABANDONED_MS = 5 * 60_000;

/** Keeps the screen awake in a round, and calls a player back to a hidden tab. */
export function Attention({ round }: Pick<Snapshot, "round">) {
  const hidden = useHidden();
  const step = round && !round.outcome ? round.step : null;
  // A race is over before anyone could come back for it.
  const awaited = Boolean(round?.legal.length) && round?.countdown?.kind !== "race";
  const missed = awaited && hidden;

  useEffect(() => (missed ? flagTab(t("frame:turn.yours")) : undefined), [missed]);
  useEffect(() => (missed && wantsNotices() ? notify(t("frame:turn.yours")) : undefined), [missed]);
  useEffect(() => (step === null || hidden ? undefined : stayAwake(ABANDONED_MS)), [step, hidden]);
  return null;
}

const ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#ffc24b"/>
  <path d="M16 7v11m0 7v.1" stroke="#7d1128" stroke-width="6" stroke-linecap="round"/></svg>`,
)}`;

/** Puts `words` in the tab's title, and a call in its icon. Gives the way to put both back. */
function flagTab(words: string): () => void {
  const { title } = document;
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const usual = icon?.href ?? "";
  document.title = `${words} · ${title}`;
  if (icon) icon.href = ICON;
  return () => {
    document.title = title;
    if (icon) icon.href = usual;
  };
}
