import { useState } from "react";
import { gameOptions } from "../../games";
import type { Settings } from "../../net/messages";
import { changes } from "../../table/options/declared";
import { optionLabel, rulesSummary, valueLabel } from "../../table/options/labels";
import { matchSummary } from "../../table/options/MatchForm";
import type { GameScreen } from "../../table/screen";
import { RulesSheet } from "../../table/sheet/RulesSheet";
import { Button } from "../../ui/Button";
import { t } from "../text";
import styles from "./Summary.module.css";

/** What the host has chosen, for everyone to read. */
export function Summary({ screen, settings }: { screen: GameScreen; settings: Settings }) {
  const [reading, setReading] = useState(false);
  const { game, rules = {}, turn_seconds: seconds, untimed } = settings;
  const options = gameOptions[game];
  if (!options) return null;

  const choices = [
    rulesSummary(options, rules),
    matchSummary(settings),
    seconds && t("lobby:clocks.summary", { seconds }),
    untimed && t("lobby:clocks.untimed"),
  ];
  const differences = changes(options, rules).map((option) =>
    t("lobby:settings.change", {
      option: optionLabel(options, option).name,
      value: valueLabel(options, option, rules[option] ?? ""),
    }),
  );

  return (
    <section className={styles.summary} aria-label={t("lobby:settings.houseRules")}>
      <div aria-live="polite">
        <p>{choices.filter(Boolean).join(" · ")}</p>
        <p className={styles.differences}>{differences.join(" · ")}</p>
      </div>
      <Button variant="quiet" icon="book" className={styles.open} onClick={() => setReading(true)}>
        {t("lobby:settings.rules")}
      </Button>
      {reading && <RulesSheet screen={screen} rules={rules} onClose={() => setReading(false)} />}
    </section>
  );
}
