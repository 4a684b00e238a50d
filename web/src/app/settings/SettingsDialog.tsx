import { useState } from "react";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import { KeepButton } from "../../table/options/Keep";
import { MatchForm } from "../../table/options/MatchForm";
import { RuleSets } from "../../table/options/RuleSets";
import { RulesDialog, useForm } from "../../table/options/RulesDialog";
import { changes, type HouseRules } from "../../table/options/rules";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LoadingDialog } from "../../ui/deferred";
import { Problem } from "../../ui/Problem";
import { GamePicker } from "../GamePicker";
import { games } from "../games";
import { RulesLink } from "../rules/RulesLink";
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
  const groups = useForm(options);
  if (!options) return null;

  const count = changes(options, rules).length;
  const setRules = (rules: HouseRules) => change({ ...settings, rules });
  const form = { game: options, rules, onChange: setRules, Link: RulesLink };

  if (everyRule) {
    const back = () => setEveryRule(false);
    if (!groups) return <LoadingDialog onClose={back} />;
    return (
      <RulesDialog {...form} groups={groups} problem={problem} onClose={back}>
        <Button variant="primary" onClick={back}>
          {t("lobby:settings.back")}
        </Button>
      </RulesDialog>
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
          <RuleSets {...form} />
          <Button icon="book" onClick={() => setEveryRule(true)}>
            {count ? t("lobby:settings.changed", { count }) : t("lobby:settings.everyRule")}
          </Button>
          <KeepButton {...form} />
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
