import { useEffect, useRef, useState } from "react";
import { serverInfo } from "../net/api";
import { Button } from "../ui/Button";
import { copy } from "./clipboard";
import styles from "./Invitation.module.css";
import { Panel } from "./Panel";
import { Problem } from "./Problem";
import { tableUrl } from "./route";
import { t } from "./text";

const COPIED_MS = 2000;

/** A table's code and link. */
export function Invitation({ code }: { code: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [address, setAddress] = useState<string | null>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  // The host may have opened localhost, which is no use to a friend.
  const link = address ? `${address.replace(/\/$/, "")}/t/${code}` : tableUrl(code);

  useEffect(() => {
    void serverInfo().then(({ value }) => setAddress(value?.address ?? null));
  }, []);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(null), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <Panel>
      <div className={styles.invitation}>
        <h2>{t("lobby:invitation.title")}</h2>
        <p className={styles.code} translate="no">
          {[...code].map((character, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the characters never move
            <span key={place}>{character}</span>
          ))}
        </p>
        <div className={styles.link}>
          <input
            ref={field}
            readOnly
            value={link}
            aria-label={t("lobby:invitation.link")}
            onFocus={(event) => event.target.select()}
          />
          <Button
            icon={copied ? "check" : "copy"}
            aria-live="polite"
            onClick={async () => setCopied(await copy(link, field.current))}
          >
            {t(copied ? "lobby:invitation.copied" : "lobby:invitation.copy")}
          </Button>
        </div>
        <p className={styles.hint}>{t("lobby:invitation.hint")}</p>
        <Problem text={copied === false ? t("lobby:invitation.copyByHand") : null} />
      </div>
    </Panel>
  );
}
