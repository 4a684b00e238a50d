import type { TextKey } from "../locales";
import { phrasesOf } from "./phrases";
import styles from "./Reactions.module.css";
import { t } from "./text";

export function Reactions({ game, onPick }: { game: string; onPick(key: TextKey): void }) {
  return (
    <fieldset className={styles.reactions} aria-label={t("talk:reactions")}>
      {phrasesOf(game).map((key) => (
        <button key={key} type="button" onClick={() => onPick(key)}>
          {t(key)}
        </button>
      ))}
    </fieldset>
  );
}
