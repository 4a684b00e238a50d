import { useState } from "react";
import { t } from "../../locales";
import type { StageTable } from "../../net/messages";
import { useReached, useTimeout } from "../../ui/timing";
import { useFit } from "../../ui/useFit";
import styles from "./AtTable.module.css";
import { fullName, latecomersIn, type TournamentContext } from "./context";

export const HURRY_SECONDS = 60;
const SHOWN_MS = 5000;

/** The tournament's news for a table, each line for a moment. */
export function useBulletin(context: TournamentContext, table: StageTable): string | null {
  const { view, hosting, skew } = context;
  const playing = table.status === "playing";
  const { ends_at } = view.progress;
  // A whole second, so that the skew's small changes do not set the wait again.
  const warnAt = ends_at ? ends_at - HURRY_SECONDS * 1000 - skew - Date.now() + performance.now() : Infinity;
  const ending = useReached(Math.floor(warnAt / 1000) * 1000);
  // Each is announced when it changes to anything but nothing.
  const facts = {
    ending: playing && ending,
    appointed: hosting,
    corrected: view.corrections.length,
    knock: hosting && latecomersIn(view).length > 0,
  };
  const [known, setKnown] = useState(facts);
  const [text, setText] = useState<string | null>(fullName(table));
  const changed = (Object.keys(facts) as (keyof typeof facts)[]).filter(
    (name) => facts[name] !== known[name],
  );
  if (changed.length) {
    const news = changed.find((name) => facts[name]);
    setKnown(facts);
    if (news) setText(t(`tournament:bulletin.${news}`));
  }
  useTimeout(text ? SHOWN_MS : null, text, () => setText(null));

  // The ticker never heard of the bots' moves, so its last line is stale.
  return table.played_out ? t("tournament:tables.playedOut") : text;
}

export function Bulletin({ text }: { text: string }) {
  const box = useFit<HTMLParagraphElement>(text);
  return (
    <p ref={box} className={styles.bulletin} aria-hidden>
      {text}
    </p>
  );
}
