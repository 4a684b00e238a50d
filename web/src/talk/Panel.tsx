import { type RefObject, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Connection, Snapshot } from "../net/connection";
import type { ChatLine } from "../net/messages";
import { refusalText } from "../text";
import { Button } from "../ui/Button";
import { Composer } from "./Composer";
import { Lines } from "./Lines";
import { MuteList } from "./MuteList";
import styles from "./Panel.module.css";
import { Reactions } from "./Reactions";
import { t } from "./text";
import type { Mutes } from "./useMutes";
import { useVisibleArea } from "./useVisibleArea";

interface Props {
  connection: Connection;
  game: string;
  lines: ChatLine[];
  mutes: Mutes;
  draft: string;
  onDraft(draft: string): void;
  opener: RefObject<HTMLElement | null>;
  onClose(): void;
}

const canMove = ({ round }: Snapshot) => round?.seat != null && round.waiting.includes(round.seat);

/**
 * Not modal: it hangs from the top, clear of the keyboard and of your hand, and a tap on the table puts it away.
 * It tells you when it is your move, but never closes by itself, or a tap meant for it would play a card.
 */
export function Panel({ connection, game, lines, mutes, draft, onDraft, opener, onClose }: Props) {
  const yourMove = useSyncExternalStore(connection.subscribe, () => canMove(connection.snapshot()));
  const table = useSyncExternalStore(connection.subscribe, () => connection.snapshot().table);
  const { you } = connection.snapshot();
  const [muting, setMuting] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { top, height } = useVisibleArea();
  const panel = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    // On a phone the keyboard waits until it is asked for.
    const field = matchMedia("(pointer: fine)").matches ? panel.current?.querySelector("input") : null;
    (field ?? panel.current)?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    function closeFromOutside({ target }: PointerEvent) {
      if (![panel, opener].some((part) => part.current?.contains(target as Node))) onClose();
    }
    document.addEventListener("pointerdown", closeFromOutside);
    return () => document.removeEventListener("pointerdown", closeFromOutside);
  }, [opener, onClose]);

  function close() {
    opener.current?.focus({ preventScroll: true });
    onClose();
  }

  async function say(text: string, reaction: boolean): Promise<boolean> {
    const refusal = await connection.send({ type: "say", text, reaction });
    setProblem(refusal && refusalText(refusal));
    return refusal === null;
  }

  return (
    <dialog
      ref={panel}
      open
      tabIndex={-1}
      className={styles.panel}
      style={{ top, maxHeight: height - 8 }}
      data-cramped={height < 300}
      aria-label={t("talk:title")}
      onKeyDown={(event) => {
        // Typing is not for the table's shortcuts.
        event.stopPropagation();
        if (event.key === "Escape") close();
      }}
    >
      <div className={styles.head}>
        <div className={styles.lead} aria-live="polite">
          {yourMove ? (
            <Button variant="primary" onClick={close}>
              {t("talk:yourMove")}
            </Button>
          ) : (
            <h2>{t("talk:title")}</h2>
          )}
        </div>
        <Button
          variant="quiet"
          icon="muted"
          aria-label={t("talk:mute.open")}
          title={t("talk:mute.open")}
          aria-expanded={muting}
          onClick={() => setMuting(!muting)}
        />
        <Button variant="quiet" icon="close" aria-label={t("ui:close")} onClick={close} />
      </div>
      <div className={styles.middle}>
        {muting ? (
          <MuteList people={table?.members.filter(({ id, bot }) => id !== you && !bot) ?? []} mutes={mutes} />
        ) : (
          <Lines lines={lines} you={you} silenced={mutes.has("everyone")} />
        )}
      </div>
      <div className={styles.reactions}>
        <Reactions
          game={game}
          onPick={(key) => {
            void say(key, true);
            close();
          }}
        />
      </div>
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
      <Composer draft={draft} onDraft={onDraft} onSay={(text) => say(text, false)} />
    </dialog>
  );
}
