import { useId } from "react";
import type { GameScreen } from "../table/screen";
import { firstText } from "../text";
import { Icon } from "../ui/Icon";
import styles from "./GameTile.module.css";
import { t } from "./text";

interface Props {
  game: string;
  screen: GameScreen;
  busy: boolean;
  onPlay(): void;
  onLearn(): void;
}

/** A game on the home screen. A tap anywhere on it plays, but for the tab that offers its lesson. */
export function GameTile({ game, screen, busy, onPlay, onLearn }: Props) {
  const pitchId = useId();
  return (
    <div className={styles.game} data-game={game}>
      <div className={styles.tile}>
        <span className={styles.emblem} aria-hidden="true">
          <screen.Emblem />
        </span>
        <div className={styles.words}>
          <h2 className={styles.name}>{screen.name}</h2>
          <p id={pitchId} className={styles.pitch}>
            {firstText([`lobby:pitch.${game}`], "")}
          </p>
          <button
            type="button"
            className={styles.play}
            aria-describedby={pitchId}
            aria-busy={busy}
            onClick={onPlay}
          >
            <Icon name="play" size="1.1em" />
            {busy ? t("lobby:home.dealing") : t("lobby:home.play", { game: screen.name })}
          </button>
        </div>
      </div>
      <button
        type="button"
        className={styles.learn}
        aria-label={t("lobby:home.learnGame", { game: screen.name })}
        onClick={onLearn}
      >
        <span>
          <b aria-hidden="true" />
          {t("lobby:home.learn")}
        </span>
      </button>
    </div>
  );
}
