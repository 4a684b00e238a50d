import { useState } from "react";
import type { Settings } from "../../net/messages";
import { changes, type HouseRules, presetOf } from "../../table/options/declared";
import { MatchForm } from "../../table/options/MatchForm";
import { Presets } from "../../table/options/Presets";
import { RulesForm } from "../../table/options/RulesForm";
import { switchPreset } from "../../table/options/switching";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { GamePicker } from "../GamePicker";
import { gameOptions, games } from "../games";
import { Problem } from "../Problem";
import { t } from "../text";
import { Clocks } from "./Clocks";
import { rememberedSettings } from "./remembered";
import styles from "./SettingsDialog.module.css";

interface Props {
  settings: Settings;
  /** For the home screen's game against a bot: the game is chosen already, and has no turn timer. */
  solo?: boolean;
  problem: string | null;
  onChange(settings: Settings): void;
  onClose(): void;
}

/** All that a host chooses. */
export function SettingsDialog({ settings, solo = false, problem, onChange: change, onClose }: Props) {
  const [everyRule, setEveryRule] = useState(false);
  const { game, rules = {}, turn_seconds, untimed } = settings;
  const options = gameOptions[game];
  if (!options) return null;

  const count = changes(options, rules).length;
  const setRules = (rules: HouseRules) => change({ ...settings, rules });

  if (everyRule) {
    const back = () => setEveryRule(false);
    return (
      <Dialog key="rules" title={t("lobby:settings.houseRules")} className={styles.dialog} onClose={back}>
        <RulesForm game={options} rules={rules} problem={problem} onChange={setRules}>
          <Button variant="primary" onClick={back}>
            {t("lobby:settings.back")}
          </Button>
        </RulesForm>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={solo ? t("lobby:settings.solo", { game: games[game]?.name }) : t("lobby:settings.title")}
      className={styles.dialog}
      onClose={onClose}
    >
      <div className={styles.columns}>
        <div className={styles.column}>
          {/* The clocks suit the people at the table, so they outlast a change of game. */}
          {!solo && (
            <GamePicker
              value={game}
              onChange={(next) => change({ ...rememberedSettings(next), turn_seconds, untimed })}
            />
          )}
          <Presets
            game={options}
            chosen={presetOf(options, rules)}
            onChoose={(preset) => setRules(switchPreset(options, rules, preset))}
          />
          <Button icon="book" onClick={() => setEveryRule(true)}>
            {count ? t("lobby:settings.changed", { count }) : t("lobby:settings.everyRule")}
          </Button>
        </div>
        <div className={styles.column}>
          <MatchForm settings={settings} onChange={change} />
          <Clocks solo={solo} settings={settings} onChange={change} />
        </div>
      </div>
      <div className={styles.foot}>
        <Problem text={problem} />
        <Button variant="primary" icon="check" onClick={onClose}>
          {t("lobby:settings.done")}
        </Button>
      </div>
    </Dialog>
  );
}
