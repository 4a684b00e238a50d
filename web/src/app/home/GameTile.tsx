import { useId } from "react";
import { firstText, t } from "../../locales";
import type { Settings } from "../../net/messages";
import type { Game } from "../../table/game";
import { presetLabel, presetOf } from "../../table/options/rules";
import { Icon } from "../../ui/Icon";
import { choicesText } from "../settings/remembered";
import styles from "./GameTile.module.css";

interface Props {
  /** Those under which it starts. */
  settings: Settings;
  game: Game;
  busy: boolean;
  onPlay(settings: Settings): void;
  onLearn(): void;
  onSet(): void;
}

/** A game on the home screen. A tap anywhere on it plays, but for the tabs for its lesson and its rules. */
export function GameTile({ settings, game, busy, onPlay, onLearn, onSet }: Props) {
  const preset = presetLabel(game, presetOf(game, settings.rules ?? {})).name;
  // Against a bot there is no turn timer.
  const choices = choicesText({ ...settings, turn_seconds: 0 });
  const usual = choices === choicesText({ game: game.id });
  const pitchId = useId();
  return (
    <div className={styles.game} data-game={game.id}>
      <div className={styles.tile}>
        <span className={styles.emblem} aria-hidden="true">
          <game.Emblem />
        </span>
        <div className={styles.words}>
          <h2 className={styles.name}>{game.name}</h2>
          <p id={pitchId} className={styles.pitch} data-usual={usual}>
            {usual ? firstText([`${game.id}:pitch`], "") : choices}
          </p>
          <button
            type="button"
            className={styles.play}
            aria-describedby={pitchId}
            aria-busy={busy}
            onClick={() => onPlay(settings)}
          >
            <Icon name="play" size="1.1em" />
            {busy ? t("lobby:home.dealing") : t("lobby:home.play", { game: game.name })}
          </button>
        </div>
      </div>
      <div className={styles.tabs}>
        <button
          type="button"
          className={`${styles.tab} ${styles.rules}`}
          aria-label={t("lobby:home.rules", { preset, game: game.name })}
          aria-haspopup="dialog"
          onClick={onSet}
        >
          <span>
            <Icon name="sliders" size="1.2em" />
            {preset}
          </span>
        </button>
        {game.lesson && (
          <button
            type="button"
            className={styles.tab}
            aria-label={t("lobby:home.learnGame", { game: game.name })}
            onClick={onLearn}
          >
            <span>
              <b aria-hidden="true" />
              {t("lobby:home.learn")}
            </span>
          </button>
        )}
      </div>
    </div>
  );
}
