import { useEffect } from "react";
import { t } from "../locales";
import type { ChatLine } from "../net/messages";
import styles from "./Bubble.module.css";
import { wordsOf } from "./phrases";

interface Props {
  line: ChatLine | undefined;
  /** Other lines are waiting. */
  hurried: boolean;
  onOpen(): void;
  onDone(number: number): void;
}

const STAY_MS = 4500;
const HURRIED_MS = 2000;

/** One line at a time, over the top bar, where it covers no card. A tap on it opens the chat. */
export function Bubble({ line, hurried, onOpen, onDone }: Props) {
  const number = line?.number;
  useEffect(() => {
    if (number === undefined) return;
    const timer = setTimeout(() => onDone(number), hurried ? HURRIED_MS : STAY_MS);
    return () => clearTimeout(timer);
  }, [number, hurried, onDone]);

  return (
    <div className={styles.perch} aria-live="polite">
      {line && (
        <p key={line.number} className={styles.bubble} data-bubble data-reaction={line.reaction}>
          <bdi className={styles.name}>{line.name}</bdi>
          <bdi className={styles.words}>{wordsOf(line)}</bdi>
          <button type="button" tabIndex={-1} aria-label={t("talk:read")} onClick={onOpen} />
        </p>
      )}
    </div>
  );
}
