import { t } from "../locales";
import type { ChatLine } from "../net/messages";
import styles from "./Lines.module.css";
import { wordsOf } from "./phrases";
import type { Unsent } from "./useOutbox";

interface Props {
  lines: ChatLine[];
  sending: Unsent[];
  you: number | null;
  silenced: boolean;
}

export function Lines({ lines, sending, you, silenced }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus so that arrow keys scroll it
    <div className={styles.scroll} role="log" aria-label={t("talk:lines")} tabIndex={0}>
      <div className={styles.lines}>
        {lines.map((line) => (
          <p key={line.number} className={styles.line} data-yours={line.member === you}>
            <bdi className={styles.name}>{line.member === you ? t("talk:you") : line.name}</bdi>
            <bdi className={line.reaction ? styles.reaction : undefined}>{wordsOf(line)}</bdi>
          </p>
        ))}
        {sending.map((line) => (
          <p key={line.number} className={styles.line} data-yours data-sending>
            <span className={styles.name}>{t("talk:sending")}</span>
            <bdi className={line.reaction ? styles.reaction : undefined}>{wordsOf(line)}</bdi>
          </p>
        ))}
        {(silenced || lines.length + sending.length === 0) && (
          <p className={styles.note}>{t(silenced ? "talk:allMuted" : "talk:empty")}</p>
        )}
      </div>
    </div>
  );
}
