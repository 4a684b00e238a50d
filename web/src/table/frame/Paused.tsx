import { useEffect, useRef, useState } from "react";
import { isolate, t } from "../../locales";
import type { Connection } from "../../net/connection";
import { useNews } from "../../net/feed";
import type { PauseView, TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { useReached } from "../../ui/timing";
import { useCommand } from "../useCommand";
import styles from "./Paused.module.css";

const LOOK_MS = 5000;

interface Props {
  connection: Connection;
  table: TableView;
  you: number | null;
}

/** Covers a table that is paused. A card that the player is looking at has its time first. */
export function Paused({ connection, table, you }: Props) {
  const [lookEnds, setLookEnds] = useState(0);
  useNews(connection, ({ events }) => {
    if (events.some(({ kind, card }) => kind === "look" && card)) setLookEnds(performance.now() + LOOK_MS);
  });
  const { pause } = table;
  const looked = useReached(pause?.begun ? lookEnds : 0);
  if (!pause?.begun) return null;
  return (
    <div className={styles.veil} data-shown={looked}>
      {looked && <Notice connection={connection} table={table} you={you} pause={pause} />}
    </div>
  );
}

function Notice({ connection, table, you, pause }: Props & { pause: PauseView }) {
  const { send, busy, problem } = useCommand(connection, "frame");
  // Not the button: a key that was meant for a card would resume.
  const notice = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches("body, main, main *")) notice.current?.focus({ preventScroll: true });
  }, []);

  const nameOf = (id: number) => isolate(table.members.find((member) => member.id === id)?.name ?? "");
  const title = pause.by === you ? t("frame:paused.you") : t("frame:paused.by", { name: nameOf(pause.by) });
  const [first, second] = pause.resumers.map(nameOf);
  return (
    <section ref={notice} tabIndex={-1} className={styles.notice} aria-label={title}>
      <span className={styles.sign} aria-hidden />
      <h2>{title}</h2>
      {pause.resumers.some((id) => id === you) ? (
        <>
          <p>{t("frame:paused.stopped")}</p>
          <Button
            variant="primary"
            icon="play"
            aria-busy={busy}
            onClick={() => busy || send({ type: "resume-table" })}
          >
            {t("frame:paused.resume")}
          </Button>
        </>
      ) : (
        <p>{t(second ? "frame:paused.either" : "frame:paused.only", { first, second })}</p>
      )}
      <Problem text={problem} />
    </section>
  );
}
