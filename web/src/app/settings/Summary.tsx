import { useState } from "react";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import type { Game } from "../../table/game";
import { Differences } from "../../table/options/Differences";
import { choicesText } from "../../table/options/settings";
import { RulesSheet } from "../../table/sheet/RulesSheet";
import { Button } from "../../ui/Button";
import styles from "./Summary.module.css";

interface Props {
  game: Game;
  settings: Settings;
  text?: string;
}

/** What the host has chosen, for everyone to read. */
export function Summary({ game, settings, text = choicesText(game, settings) }: Props) {
  const [reading, setReading] = useState(false);
  const { rules = {}, untimed } = settings;

  return (
    <section className={styles.summary} aria-label={t("lobby:settings.houseRules")}>
      <p aria-live="polite">{text}</p>
      <Button variant="quiet" icon="book" className={styles.open} onClick={() => setReading(true)}>
        {t("lobby:settings.rules")}
      </Button>
      <div className={styles.differences}>
        <Differences game={game} rules={rules} />
      </div>
      {reading && (
        <RulesSheet game={game} rules={rules} untimed={untimed} onClose={() => setReading(false)} />
      )}
    </section>
  );
}
