import { useRef } from "react";

import { isolate, t } from "../locales";
import type { Games } from "../table/game";
import { Button } from "../ui/Button";
import { Night } from "../ui/Night";
import styles from "./Opener.module.css";
import type { Failure, Source } from "./source";

interface Props {
  games: Games;
  /** What is being opened, or could not be. */
  source: Source | null;
  failure: Failure | null;
  dropping: boolean;
  onFile(file: File): void;
  onRetry(): void;
  onClose(): void;
}

/** Asks for a record, and says why one cannot be shown. */
export function Opener({ games, source, failure, dropping, onFile, onRetry, onClose }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const waiting = source !== null && !failure;
  const failed =
    source instanceof File
      ? t("replay:open.failedFile", { name: isolate(source.name) })
      : t("replay:open.failed");
  return (
    <Night>
      <section className={styles.opener} data-dropping={dropping}>
        <Button
          variant="quiet"
          icon="close"
          className={styles.close}
          aria-label={t("replay:close")}
          onClick={onClose}
        />
        <div className={styles.emblems} aria-hidden>
          {Object.entries(games).map(([name, { Emblem }]) => (
            <Emblem key={name} />
          ))}
        </div>
        <h1>{waiting ? t("replay:loading") : failure ? failed : t("replay:open.title")}</h1>
        {failure && (
          <p role="alert" className={styles.reason}>
            {failure.reason} {failure.detail && <small lang="en">{failure.detail}</small>}
          </p>
        )}
        {source === null && <p>{t("replay:open.about")}</p>}
        {failure?.passing && (
          <Button icon="again" onClick={onRetry}>
            {t("replay:open.retry")}
          </Button>
        )}
        {!waiting && (
          <div className={styles.target}>
            <Button variant="primary" size="large" onClick={() => picker.current?.click()}>
              {t("replay:open.choose")}
            </Button>
            <p>{t("replay:open.drop")}</p>
            <input
              ref={picker}
              type="file"
              hidden
              onChange={({ target }) => target.files?.[0] && onFile(target.files[0])}
            />
          </div>
        )}
      </section>
    </Night>
  );
}
