import { type CSSProperties, useState } from "react";
import { t } from "../../locales";
import type { StageTable } from "../../net/messages";
import { useTimeout } from "../../ui/timing";
import { useFit } from "../../ui/useFit";
import styles from "./AtTable.module.css";
import { useSecondsTo } from "./clock";
import { fullName, lineOf, type TournamentContext } from "./context";

export const HURRY_SECONDS = 60;
const SHOWN_MS = 5000;

/** The tournament's news, at a table. It lies over the ticker for a moment, so it covers no card. */
export function Bulletin({ context, table }: { context: TournamentContext; table: StageTable }) {
  const { view, me, hosting, skew } = context;
  const playing = table.status === "playing";
  const seconds = useSecondsTo(view.progress.ends_at, skew);
  // Each is announced when it changes to anything but nothing.
  const facts = {
    ending: playing && seconds <= HURRY_SECONDS,
    appointed: hosting,
    corrected: view.corrections.length,
    knock: hosting && view.members.some(({ role }) => role === "latecomer"),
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
  const shown = table.played_out ? t("tournament:tables.playedOut") : text;
  return (
    <div role="status" style={{ "--buttons": lineOf(table, me?.id) ? 3 : 2 } as CSSProperties}>
      {shown && <Line text={shown} />}
    </div>
  );
}

function Line({ text }: { text: string }) {
  const box = useFit<HTMLParagraphElement>(text);
  return (
    <p ref={box} className={styles.bulletin}>
      {text}
    </p>
  );
}
