import { t } from "../locales";
import { phrasesOf, wordsOf } from "./phrases";
import styles from "./Reactions.module.css";

export function Reactions({ game, onPick }: { game: string; onPick(key: string): void }) {
  return (
    <fieldset className={styles.reactions} aria-label={t("talk:reactions")}>
      {phrasesOf(game).map((key) => (
        <button key={key} type="button" onClick={() => onPick(key)}>
          {wordsOf({ text: key, reaction: true })}
        </button>
      ))}
    </fieldset>
  );
}
