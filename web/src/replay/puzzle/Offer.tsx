import type { Ref } from "react";
import { t } from "../../locales";
import { Button } from "../../ui/Button";
import styles from "./Offer.module.css";

interface Props {
  ref: Ref<HTMLButtonElement>;
  onTry(): void;
  onAnswer(): void;
}

/** What a replay offers at a marked move. */
export function Offer({ ref, onTry, onAnswer }: Props) {
  const answer = t("replay:puzzle.answer");
  return (
    <div className={styles.offer}>
      <Button ref={ref} variant="primary" className={styles.find} onClick={onTry}>
        {t("replay:puzzle.find")}
      </Button>
      <Button className={styles.answer} icon="bulb" aria-label={answer} title={answer} onClick={onAnswer}>
        <span className={styles.short}>{t("replay:puzzle.answerShort")}</span>
        <span className={styles.long}>{answer}</span>
      </Button>
    </div>
  );
}
