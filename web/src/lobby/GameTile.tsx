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

/** A game on the home screen. The whole tile is the button, but for the tab that offers its lesson. */
export function GameTile({ game, screen, busy, onPlay, onLearn }: Props) {
  const pitchId = useId();
  const label = t("lobby:home.play", { game: screen.name });
  return (
    <div className={styles.game} data-game={game}>
      <button
        type="button"
        className={styles.tile}
        aria-label={label}
        aria-describedby={pitchId}
        aria-busy={busy}
        onClick={onPlay}
      >
        <span className={styles.emblem} aria-hidden="true">
          <screen.Emblem />
        </span>
        <span className={styles.words}>
          <span className={styles.name}>{screen.name}</span>
          <span id={pitchId} className={styles.pitch}>
            {firstText([`lobby:pitch.${game}`], "")}
          </span>
          <span className={styles.play}>
            <Icon name="play" size="1.1em" />
            {busy ? t("lobby:home.dealing") : label}
          </span>
        </span>
      </button>
      <button
        type="button"
        className={styles.learn}
        aria-label={t("lobby:home.learnGame", { game: screen.name })}
        onClick={onLearn}
      >
        <span>
          <b aria-hidden="true">?</b>
          {t("lobby:home.learn")}
        </span>
      </button>
    </div>
  );
}
