import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { onDemand } from "../browser/onDemand";
import { stored } from "../browser/storage";
import { withWords } from "../locales";
import type { Connection } from "../net/connection";
import { EXTRA_WORDS } from "../table/deferred";
import { deferred, usePreload } from "../ui/deferred";
import { Bubble } from "./Bubble";
import { useMutes } from "./mutes";
import { wordsOf } from "./phrases";
import { TalkContext } from "./TalkButton";
import { useOutbox } from "./useOutbox";

const MOST_BUBBLES = 4;

const PANEL = onDemand(() => withWords(import("./Panel"), EXTRA_WORDS));
const Panel = deferred(PANEL, "Panel");

/**
 * A table's chat. It goes round the lobby and the round alike, and each has only a `TalkButton`,
 * so a deal takes away neither the panel, nor the draft, nor the keyboard.
 */
export function TableTalk({ connection, children }: { connection: Connection; children: ReactNode }) {
  const { you, table, round, chat, online } = useSyncExternalStore(connection.subscribe, connection.snapshot);
  usePreload(PANEL);
  const mutes = useMutes(table);
  const outbox = useOutbox(connection);
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  const silenced = mutes.has("everyone");
  const lines = chat.filter(
    (line) =>
      wordsOf(line) !== null &&
      (line.member === you || !(silenced || mutes.has({ id: line.member, name: line.name }))),
  );
  const latest = chat.at(-1)?.number ?? 0;
  const read = useLastRead(table?.code, latest, open);
  const unread = lines.filter((line) => line.number > read && line.member !== you).length;

  // Only what is said while this page is at the table, and not reading, comes up as a bubble.
  const [shown, setShown] = useState<number | null>(null);
  if (table && shown !== latest && (open || shown === null)) setShown(latest);
  const queue = lines.filter((line) => line.number > (shown ?? latest)).slice(-MOST_BUBBLES);

  const yourMove = round?.seat != null && round.waiting.includes(round.seat);
  const onOpen = () => setOpen(true);
  return (
    <TalkContext value={{ open, unread, silenced, button, onOpen }}>
      {children}
      {table &&
        createPortal(
          <>
            <Bubble
              // The offline banner has the same place.
              line={online ? queue[0] : undefined}
              hurried={queue.length > 1}
              onOpen={onOpen}
              onDone={setShown}
            />
            {open && (
              <Panel
                table={table}
                you={you}
                call={!online ? "offline" : yourMove ? "yourMove" : null}
                lines={lines}
                mutes={mutes}
                outbox={outbox}
                onClose={() => {
                  button.current?.focus({ preventScroll: true });
                  setOpen(false);
                }}
              />
            )}
          </>,
          document.body,
        )}
    </TalkContext>
  );
}

type Mark = [code: string, line: number];

const saved = stored(
  "tab",
  "talk-read",
  (value): value is Mark => Array.isArray(value) && typeof value[1] === "number",
);

/** The number of the last line that this tab has read. What was said before it came is not news. */
function useLastRead(code: string | undefined, latest: number, reading: boolean): number {
  const mark = saved.read();
  const read = !reading && mark && mark[0] === code ? Math.min(mark[1], latest) : latest;
  useEffect(() => {
    if (code) saved.write([code, read]);
  }, [code, read]);
  return read;
}
