import { useState } from "react";
import { useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import type { Game } from "../../table/game";
import { changes, optionLabel, valueLabel } from "../../table/options/rules";
import { RulesSheet } from "../../table/sheet/RulesSheet";
import { Button } from "../../ui/Button";
import { choicesText } from "./remembered";
import styles from "./Summary.module.css";

/** What the host has chosen, for everyone to read. */
export function Summary({ game, settings }: { game: Game; settings: Settings }) {
  const [reading, setReading] = useState(false);
  const { rules = {} } = settings;

  const named = useLoaded(game.sheet);
  const differences = (named ? changes(game, rules) : []).map((option) =>
    t("lobby:settings.change", {
      option: optionLabel(game, option).name,
      value: valueLabel(game, option, rules[option] ?? ""),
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
      {reading && <RulesSheet game={game} rules={rules} onClose={() => setReading(false)} />}
    </section>
  );
}
