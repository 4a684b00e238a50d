import { t } from "../locales";
import type { ChatLine } from "../net/messages";
import { useTimeout } from "../ui/timing";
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
  useTimeout(line ? (hurried ? HURRIED_MS : STAY_MS) : null, line?.number, () => line && onDone(line.number));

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
