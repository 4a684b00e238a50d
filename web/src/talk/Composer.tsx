import { type FormEvent, useRef } from "react";
import { t } from "../locales";
import { Button } from "../ui/Button";
import styles from "./Composer.module.css";
import type { Outbox } from "./useOutbox";

const LONGEST = 200;
const WARN_WITHIN = 30;

export function Composer({ draft, write, say }: Outbox) {
  const field = useRef<HTMLInputElement>(null);
  const composing = useRef(false);
  const left = LONGEST - draft.length;

  function submit(event: FormEvent) {
    event.preventDefault();
    // An input method would put its unfinished word back in the emptied field. Losing the focus finishes it.
    if (composing.current) field.current?.blur();
    field.current?.focus();
    const text = field.current?.value ?? "";
    if (text.trim()) say(text, false);
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <input
        ref={field}
        dir="auto"
        value={draft}
        maxLength={LONGEST}
        aria-label={t("talk:field")}
        placeholder={t("talk:field")}
        autoComplete="off"
        enterKeyHint="send"
        onChange={(event) => write(event.target.value)}
        onCompositionStart={() => {
          composing.current = true;
        }}
        onCompositionEnd={() => {
          composing.current = false;
        }}
      />
      {left <= WARN_WITHIN && <output className={styles.left}>{t("talk:left", { count: left })}</output>}
      <Button type="submit" data-repeats>
        {t("talk:send")}
      </Button>
    </form>
  );
}
