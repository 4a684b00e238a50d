import { type FormEvent, useRef } from "react";
import { Button } from "../ui/Button";
import styles from "./Composer.module.css";
import { t } from "./text";

interface Props {
  draft: string;
  onDraft(draft: string): void;
  /** Resolves with whether the line was accepted. */
  onSay(text: string): Promise<boolean>;
}

const LONGEST = 200;
const WARN_WITHIN = 30;

export function Composer({ draft, onDraft, onSay }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const left = LONGEST - draft.length;

  async function submit(event: FormEvent) {
    event.preventDefault();
    field.current?.focus();
    if (!draft.trim()) return;
    onDraft("");
    // A refused line comes back, unless the next has been begun.
    if (!(await onSay(draft)) && !field.current?.value) onDraft(draft);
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
        onChange={(event) => onDraft(event.target.value)}
      />
      {left <= WARN_WITHIN && <output className={styles.left}>{t("talk:left", { count: left })}</output>}
      <Button type="submit">{t("talk:send")}</Button>
    </form>
  );
}
