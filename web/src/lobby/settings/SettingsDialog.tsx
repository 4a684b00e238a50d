import { useState } from "react";
import { gameOptions } from "../../games";
import { changes, type HouseRules, presetOf, presetRules } from "../../table/options/declared";
import { MatchForm } from "../../table/options/MatchForm";
import { Presets } from "../../table/options/Presets";
import { RulesForm } from "../../table/options/RulesForm";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { GamePicker } from "../GamePicker";
import { Problem } from "../Problem";
import type { Sitting } from "../sitting";
import { t } from "../text";
import { Clocks } from "./Clocks";
import { problemText } from "./problem";
import { rememberedSettings } from "./remembered";
import styles from "./SettingsDialog.module.css";
import { useSettings } from "./useSettings";

/** All that the host chooses. Each change goes to the table at once, so the others see it being made. */
export function SettingsDialog({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const { table } = sitting;
  const { settings, change, problem: refusal } = useSettings(sitting);
  const [everyRule, setEveryRule] = useState(false);
  const { game, rules = {}, turn_seconds, untimed } = settings;
  const options = gameOptions[game];
  if (!options) return null;

  // Too few players is no fault of the settings.
  const problem = refusal ?? (table.problem?.code === "too-few-players" ? null : problemText(table));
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
    <Dialog title={t("lobby:settings.title")} className={styles.dialog} onClose={onClose}>
      <div className={styles.columns}>
        <div className={styles.column}>
          {/* The clocks suit the people at the table, so they outlast a change of game. */}
          <GamePicker
            value={game}
            onChange={(next) => change({ ...rememberedSettings(next), turn_seconds, untimed })}
          />
          <Presets
            game={options}
            chosen={presetOf(options, rules)}
            onChoose={(preset) => setRules(presetRules(options, preset))}
          />
          <Button icon="book" onClick={() => setEveryRule(true)}>
            {count ? t("lobby:settings.changed", { count }) : t("lobby:settings.everyRule")}
          </Button>
        </div>
        <div className={styles.column}>
          <MatchForm settings={settings} onChange={change} />
          <Clocks settings={settings} onChange={change} />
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
