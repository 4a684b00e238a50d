import { useId } from "react";
import { firstText } from "../locales";
import type { Settings } from "../net/messages";
import { presetOf } from "../table/options/declared";
import { presetLabel } from "../table/options/labels";
import type { GameScreen } from "../table/screen";
import { Icon } from "../ui/Icon";
import styles from "./GameTile.module.css";
import { gameOptions } from "./games";
import { choicesText } from "./settings/choices";
import { t } from "./text";

interface Props {
  /** Those under which it starts. */
  settings: Settings;
  screen: GameScreen;
  busy: boolean;
  onPlay(settings: Settings): void;
  onLearn(): void;
  onSet(): void;
}

/** A game on the home screen. A tap anywhere on it plays, but for the tabs for its lesson and its rules. */
export function GameTile({ settings, screen, busy, onPlay, onLearn, onSet }: Props) {
  const { game, rules = {} } = settings;
  const options = gameOptions[game];
  const preset = options ? presetLabel(options, presetOf(options, rules)).name : "";
  // Against a bot there is no turn timer.
  const choices = choicesText({ ...settings, turn_seconds: 0 });
  const usual = choices === choicesText({ game });
  const pitchId = useId();
  return (
    <div className={styles.game} data-game={game}>
      <div className={styles.tile}>
        <span className={styles.emblem} aria-hidden="true">
          <screen.Emblem />
        </span>
        <div className={styles.words}>
          <h2 className={styles.name}>{screen.name}</h2>
          <p id={pitchId} className={styles.pitch} data-usual={usual}>
            {usual ? firstText([`lobby:pitch.${game}`], "") : choices}
          </p>
          <button
            type="button"
            className={styles.play}
            aria-describedby={pitchId}
            aria-busy={busy}
            onClick={() => onPlay(settings)}
          >
            <Icon name="play" size="1.1em" />
            {busy ? t("lobby:home.dealing") : t("lobby:home.play", { game: screen.name })}
          </button>
        </div>
      </div>
      <div className={styles.tabs}>
        <button
          type="button"
          className={`${styles.tab} ${styles.rules}`}
          aria-label={t("lobby:home.rules", { preset, game: screen.name })}
          aria-haspopup="dialog"
          onClick={onSet}
        >
          <span>
            <Icon name="sliders" size="1.2em" />
            {preset}
          </span>
        </button>
        <button
          type="button"
          className={styles.tab}
          aria-label={t("lobby:home.learnGame", { game: screen.name })}
          onClick={onLearn}
        >
          <span>
            <b aria-hidden="true" />
            {t("lobby:home.learn")}
          </span>
        </button>
      </div>
    </div>
  );
}
