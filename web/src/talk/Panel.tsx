import { useEffect, useRef, useState } from "react";
import type { ChatLine, TableView } from "../net/messages";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useBack } from "../ui/useBack";
import { Composer } from "./Composer";
import { Lines } from "./Lines";
import { MuteList } from "./MuteList";
import type { Mutes } from "./mutes";
import styles from "./Panel.module.css";
import { Reactions } from "./Reactions";
import { t } from "./text";
import type { Outbox } from "./useOutbox";
import { useVisibleArea } from "./useVisibleArea";

interface Props {
  table: TableView;
  you: number | null;
  /** What the table beneath would be saying. */
  call: "offline" | "yourMove" | null;
  lines: ChatLine[];
  mutes: Mutes;
  outbox: Outbox;
  onClose(): void;
}

/** With less height than this, as above a keyboard, the reactions give up their place. */
const ROOMY_PX = 250;

/**
 * It hangs from the top, clear of the keyboard and of your hand, and a tap on the table puts it away.
 * It tells you when it is your move, but never closes by itself, or a tap meant for it would play a card.
 */
export function Panel({ table, you, call, lines, mutes, outbox, onClose }: Props) {
  const [muting, setMuting] = useState(false);
  const { top, height } = useVisibleArea();
  const panel = useRef<HTMLDialogElement>(null);
  const people = table.members.filter(({ id, bot, presence }) => id !== you && !bot && presence !== "gone");

  useBack(onClose);
  useEffect(() => {
    // On a phone the keyboard waits until it is asked for.
    const field = matchMedia("(pointer: fine)").matches ? panel.current?.querySelector("input") : null;
    (field ?? panel.current)?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <button type="button" tabIndex={-1} className={styles.outside} aria-hidden onClick={onClose} />
      <dialog
        ref={panel}
        open
        tabIndex={-1}
        className={styles.panel}
        style={{ top, maxHeight: height - 8 }}
        data-cramped={height < ROOMY_PX}
        aria-label={t("talk:title")}
        onKeyDown={(event) => {
          // The table is covered, so its shortcuts are off.
          event.stopPropagation();
          if (event.key === "Escape") onClose();
        }}
      >
        <div className={styles.head}>
          <div className={styles.lead} aria-live="polite">
            {call === "yourMove" && (
              <Button variant="primary" onClick={onClose}>
                {t("talk:yourMove")}
              </Button>
            )}
            {call === "offline" && (
              <p className={styles.offline}>
                <Icon name="offline" size={18} />
                {t("talk:offline")}
              </p>
            )}
            {!call && <h2>{t("talk:title")}</h2>}
          </div>
          <Button
            variant="quiet"
            icon="muted"
            aria-label={t("talk:mute.open")}
            title={t("talk:mute.open")}
            aria-expanded={muting}
            data-repeats
            onClick={() => setMuting(!muting)}
          />
          <Button variant="quiet" icon="close" aria-label={t("ui:close")} onClick={onClose} />
        </div>
        <div className={styles.middle}>
          {muting ? (
            <MuteList people={people} mutes={mutes} />
          ) : (
            <Lines lines={lines} sending={outbox.sending} you={you} silenced={mutes.has("everyone")} />
          )}
        </div>
        <div className={styles.reactions}>
          <Reactions
            game={table.settings.game}
            onPick={(key) => {
              outbox.say(key, true);
              // Offline it stays, to show that the reaction is waiting.
              if (call !== "offline") onClose();
            }}
          />
        </div>
        {outbox.problem && (
          <p role="alert" className={styles.problem}>
            {outbox.problem}
          </p>
        )}
        <Composer {...outbox} />
      </dialog>
    </>
  );
}
