import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/Button";
import { copy } from "../clipboard";
import { Problem } from "../Problem";
import { t } from "../text";
import styles from "./LinkField.module.css";

const COPIED_MS = 2000;

/** A link, and a button that copies it. `children` are more buttons. */
export function LinkField({ label, link, children }: { label: string; link: string; children?: ReactNode }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(null), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <>
      <div className={styles.link}>
        <input
          ref={field}
          readOnly
          value={link}
          aria-label={label}
          onFocus={(event) => event.target.select()}
        />
        <Button
          icon={copied ? "check" : "copy"}
          aria-live="polite"
          data-autofocus
          onClick={async () => setCopied(await copy(link, field.current))}
        >
          {t(copied ? "lobby:invitation.copied" : "lobby:invitation.copy")}
        </Button>
        {children}
      </div>
      <Problem text={copied === false ? t("lobby:invitation.copyByHand") : null} />
    </>
  );
}
