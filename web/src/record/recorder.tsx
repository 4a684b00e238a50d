/** Puts a table's rounds in the record, and says at the result what the player should know of that. */

import { useEffect, useState, useSyncExternalStore } from "react";
import { canKeep, stored } from "../browser/storage";
import { t } from "../locales";
import type { Connection } from "../net/connection";
import type { Record as GameRecord } from "../net/messages";
import { rememberedName } from "../table/yourName";
import { entriesAt, type Scored } from "./entries";
import { NameForm } from "./NameForm";
import styles from "./recorder.module.css";
import { findRound, keepRounds, overview } from "./store";

const nameAsked = stored("browser", "name-asked", (value) => typeof value === "boolean");

/** The rounds that this page has dealt with. */
const noted = new Set<string>();
const listeners = new Set<() => void>();
let keeping = true;

/** `recordOf` gives a round's moves, if it can. The result is kept first, as they may be slow to come. */
export async function noteRounds(
  table: Scored,
  you: number,
  kind: string,
  recordOf: (id: string) => Promise<GameRecord | undefined> | GameRecord | undefined,
): Promise<void> {
  const entries = entriesAt(table, you, kind, Date.now()).filter(({ id }) => !noted.has(id));
  if (!entries.length) return;
  for (const { id } of entries) noted.add(id);
  const atOnce =
    kind === "server"
      ? entries
      : await Promise.all(entries.map(async (entry) => ({ ...entry, record: await recordOf(entry.id) })));
  keeping = await keepRounds(atOnce);
  for (const listener of listeners) listener();
  for (const entry of atOnce) {
    const record = !(await findRound(entry.id))?.record && (await recordOf(entry.id));
    if (record) await keepRounds([{ ...entry, record }]);
  }
}

export const hasPlayed = async (game: string) => (await overview(game, 0)).totals.games.has(game);

function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function isUnnamed(connection: Connection): boolean {
  const { table, you } = connection.snapshot();
  return table?.members.find(({ id }) => id === you)?.name === t("lobby:unnamed");
}

/** A name first matters on a scoreboard, or in an invitation. It is asked for once, and stops nothing. */
export function NameQuestion({ connection }: { connection: Connection }) {
  const [asking, setAsking] = useState(
    () => !rememberedName.read() && !nameAsked.read() && isUnnamed(connection),
  );
  useEffect(() => {
    if (!asking) return;
    nameAsked.write(true);
    // The table is told when the question goes, whether by Save or by the next deal.
    return () => {
      const name = rememberedName.read();
      if (name) void connection.send({ type: "join", name });
    };
  }, [asking, connection]);

  return asking && <NameForm className={styles.name} onNamed={() => setAsking(false)} />;
}

/** For a result. */
export function RecordNote({ connection }: { connection: Connection }) {
  const kept = useSyncExternalStore(onChange, () => keeping);
  const [room] = useState(() => canKeep("browser"));
  if (kept && room) return <NameQuestion connection={connection} />;
  return (
    <p role="status" className={styles.unkept}>
      {t("record:unkept")}
    </p>
  );
}
