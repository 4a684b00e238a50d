import { t } from "../locales";
import { Icon } from "../ui/Icon";
import styles from "./GamePicker.module.css";
import { games } from "./games";

export function GamePicker({ value, onChange }: { value: string; onChange(game: string): void }) {
  return (
    <div role="radiogroup" aria-label={t("lobby:friends.game")} className={styles.picker}>
      {Object.entries(games).map(([game, screen]) => (
        <label key={game} className={styles.choice} data-game={game} data-chosen={game === value}>
          <input type="radio" name="game" checked={game === value} onChange={() => onChange(game)} />
          <span className={styles.emblem} aria-hidden="true">
            <screen.Emblem />
          </span>
          {screen.name}
          <span className={styles.tick}>
            <Icon name="check" size={14} />
          </span>
        </label>
      ))}
    </div>
  );
}
