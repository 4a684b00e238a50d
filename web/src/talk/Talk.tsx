import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import type { Connection, Snapshot } from "../net/connection";
import { Button } from "../ui/Button";
import { Bubble } from "./Bubble";
import { Panel } from "./Panel";
import { wordsOf } from "./phrases";
import styles from "./Talk.module.css";
import { t } from "./text";
import { useMutes } from "./useMutes";

/** The last line read at each table. It outlives the button, which the lobby and the room each mount. */
const lastRead = new WeakMap<Connection, number>();

const isRacing = ({ round }: Snapshot) => round?.countdown?.kind === "race" || Boolean(round?.can_pass);

/** The bar's button for table talk, with its panel and bubbles. `game` is the id of the game in play. */
export function Talk({ connection, game }: { connection: Connection; game: string }) {
  const chat = useSyncExternalStore(connection.subscribe, () => connection.snapshot().chat);
  const racing = useSyncExternalStore(connection.subscribe, () => isRacing(connection.snapshot()));
  const { you, table } = connection.snapshot();
  const mutes = useMutes(table?.code ?? "");
  const [open, setOpen] = useState(false);
  const [draft, setDraft] = useState("");
  const button = useRef<HTMLButtonElement>(null);

  const silenced = mutes.has("everyone");
  const lines = chat.filter(
    (line) => wordsOf(line) !== null && (line.member === you || !(silenced || mutes.has(line.member))),
  );

  const latest = chat[chat.length - 1]?.number ?? 0;
  const [shown, setShown] = useState(latest);
  useEffect(() => {
    if (open || !lastRead.has(connection)) lastRead.set(connection, latest);
    if (open) setShown(latest);
  }, [connection, open, latest]);

  const read = open ? latest : (lastRead.get(connection) ?? latest);
  const unread = lines.filter((line) => line.number > read && line.member !== you).length;
  const queue = open ? [] : lines.filter((line) => line.number > shown).slice(-4);
  const resting = silenced ? t("talk:silenced") : t("talk:title");

  return (
    <>
      <Button
        ref={button}
        variant="quiet"
        className={styles.button}
        aria-label={unread ? t("talk:unread", { count: unread }) : resting}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 4.5h10A3.5 3.5 0 0120.5 8v5a3.5 3.5 0 01-3.5 3.5h-5L7.5 20.5v-4H7A3.5 3.5 0 013.5 13V8A3.5 3.5 0 017 4.5z" />
          <path d={silenced ? "M3 2.5l18 18" : "M8 10.5h.1M12 10.5h.1M16 10.5h.1"} />
        </svg>
        {unread > 0 && <span className={styles.unread} data-count={unread > 9 ? "9+" : unread} />}
      </Button>
      {createPortal(
        <>
          <Bubble line={queue[0]} hurried={queue.length > 1} racing={racing} onDone={setShown} />
          {open && (
            <Panel
              connection={connection}
              game={game}
              lines={lines}
              mutes={mutes}
              draft={draft}
              onDraft={setDraft}
              opener={button}
              onClose={() => setOpen(false)}
            />
          )}
        </>,
        document.body,
      )}
    </>
  );
}
