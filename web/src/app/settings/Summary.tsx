import { useState } from "react";
import type { Settings } from "../../net/messages";
import { changes } from "../../table/options/declared";
import { optionLabel, valueLabel } from "../../table/options/labels";
import type { GameScreen } from "../../table/screen";
import { RulesSheet } from "../../table/sheet/RulesSheet";
import { Button } from "../../ui/Button";
import { gameOptions } from "../games";
import { t } from "../text";
import { choicesText } from "./choices";
import styles from "./Summary.module.css";

/** What the host has chosen, for everyone to read. */
export function Summary({ screen, settings }: { screen: GameScreen; settings: Settings }) {
  const [reading, setReading] = useState(false);
  const { game, rules = {} } = settings;
  const options = gameOptions[game];
  if (!options) return null;

  const differences = changes(options, rules).map((option) =>
    t("lobby:settings.change", {
      option: optionLabel(options, option).name,
      value: valueLabel(options, option, rules[option] ?? ""),
    }),
  );

  return (
    <section className={styles.summary} aria-label={t("lobby:settings.houseRules")}>
      <p aria-live="polite">{choicesText(settings)}</p>
      <Button variant="quiet" icon="book" className={styles.open} onClick={() => setReading(true)}>
        {t("lobby:settings.rules")}
      </Button>
      <p aria-live="polite" className={styles.differences}>
        {differences.join(" · ")}
      </p>
      {reading && <RulesSheet screen={screen} rules={rules} onClose={() => setReading(false)} />}
    </section>
  );
}
