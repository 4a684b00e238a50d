import { type ReactNode, useRef, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import type { Connection } from "../net/connection";
import { Bubble } from "./Bubble";
import { useMutes } from "./mutes";
import { Panel } from "./Panel";
import { wordsOf } from "./phrases";
import { TalkContext } from "./TalkButton";
import { useLastRead } from "./useLastRead";
import { useOutbox } from "./useOutbox";

const MOST_BUBBLES = 4;

/**
 * A table's chat. It goes round the lobby and the round alike, and each has only a `TalkButton`,
 * so a deal takes away neither the panel, nor the draft, nor the keyboard.
 */
export function TableTalk({ connection, children }: { connection: Connection; children: ReactNode }) {
  const { you, table, round, chat, online } = useSyncExternalStore(connection.subscribe, connection.snapshot);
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
