import { useState } from "react";
import { useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import { MatchForm } from "../../table/options/MatchForm";
import { Presets, RulesForm } from "../../table/options/RulesForm";
import { changes, type HouseRules, presetOf, switchPreset } from "../../table/options/rules";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LoadingDialog } from "../../ui/deferred";
import { Problem } from "../../ui/Problem";
import { GamePicker } from "../GamePicker";
import { games } from "../games";
import { Clocks } from "./Clocks";
import { rememberedSettings, rememberSettings } from "./remembered";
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
  const { game, rules = {}, turn_seconds, untimed, speed } = settings;
  const options = games[game];
  const named = useLoaded(options?.sheet);
  if (!options) return null;

  const count = changes(options, rules).length;
  const setRules = (rules: HouseRules) => change({ ...settings, rules });

  if (everyRule) {
    const back = () => setEveryRule(false);
    if (!named) return <LoadingDialog onClose={back} />;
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
              onChange={(next) => change({ ...rememberedSettings(next), turn_seconds, untimed, speed })}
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

/** The settings under which the home screen starts `game`. They are those that this browser last hosted with. */
export function SoloSettings({ game, onClose }: { game: string; onClose(): void }) {
  const [settings, setSettings] = useState(() => rememberedSettings(game));

  function change(chosen: Settings) {
    rememberSettings(chosen);
    setSettings(chosen);
  }

  return <SettingsDialog solo settings={settings} problem={null} onChange={change} onClose={onClose} />;
}
