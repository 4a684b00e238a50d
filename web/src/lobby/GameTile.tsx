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
}

/** A game on the home screen. The whole tile is the button. */
export function GameTile({ game, screen, busy, onPlay }: Props) {
  const pitchId = useId();
  const label = t("lobby:home.play", { game: screen.name });
  return (
    <button
      type="button"
      className={styles.tile}
      data-game={game}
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
  );
}
