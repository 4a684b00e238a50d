import { createContext, type RefObject, use } from "react";
import { t } from "../locales";
import { Button } from "../ui/Button";
import styles from "./TalkButton.module.css";

interface Talk {
  open: boolean;
  unread: number;
  silenced: boolean;
  /** Whichever screen's button is on show, so that the focus can go back to it. */
  button: RefObject<HTMLButtonElement | null>;
  onOpen(): void;
}

export const TalkContext = createContext<Talk | null>(null);

/** Opens the `TableTalk` that is round this screen. */
export function TalkButton() {
  const talk = use(TalkContext);
  if (!talk) return null;
  const { open, unread, silenced, button, onOpen } = talk;
  const resting = silenced ? t("talk:silenced") : t("talk:title");
  return (
    <Button
      ref={button}
      variant="quiet"
      className={styles.button}
      aria-label={unread ? t("talk:unread", { count: unread }) : resting}
      aria-haspopup="dialog"
      aria-expanded={open}
      onClick={onOpen}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 4.5h10A3.5 3.5 0 0120.5 8v5a3.5 3.5 0 01-3.5 3.5h-5L7.5 20.5v-4H7A3.5 3.5 0 013.5 13V8A3.5 3.5 0 017 4.5z" />
        <path d={silenced ? "M3 2.5l18 18" : "M8 10.5h.1M12 10.5h.1M16 10.5h.1"} />
      </svg>
      {unread > 0 && <span className={styles.unread} data-count={unread > 9 ? "9+" : unread} />}
    </Button>
  );
}
