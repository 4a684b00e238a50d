import { useState } from "react";
import { useLoaded } from "../../browser/onDemand";
import { dealProblem } from "../../games/whot/engine/rules/deal";
import { t } from "../../locales";
import type { GameScreen } from "../../table/game";
import { Lesson } from "../../table/lesson/Lesson";
import { levelName } from "../../table/levels";
import { matchSummary } from "../../table/options/matches";
import { rulesSummary } from "../../table/options/rules";
import { Button } from "../../ui/Button";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Logo } from "../../ui/Logo";
import { useBack } from "../../ui/useBack";
import { loadSetup, saveSetup } from "../saves";
import { chosenLevel, FIRST_SETUP, type Setup, withBots, withLevel, withRules, withSpeed } from "../setup";
import { BotPicker } from "./BotPicker";
import { HouseRulesDialog, LevelDialog, MatchDialog, SpeedDialog } from "./Dialogs";
import styles from "./Home.module.css";
import { Fan, Title } from "./Title";

function problemWith({ settings: { rules }, bots }: Setup): string | null {
  const players = bots.length + 1;
  const problem = dealProblem(rules, players);
  return problem && t("solo:rules.tooFewCards", { ...problem, players, hand: rules.hand });
}

function Learning(props: { screen: GameScreen; onDone(): void; onPlay(): void }) {
  const script = useLoaded(props.screen.lesson);
  useBack(props.onDone);
  return script && <Lesson script={script} {...props} />;
}

export function Home({ screen, onPlay }: { screen: GameScreen; onPlay(setup: Setup): void }) {
  const [setup, setSetup] = useState(loadSetup);
  const [editing, setEditing] = useState<"level" | "speed" | "rules" | "match" | null>(null);
  const [learning, setLearning] = useState(false);
  const problem = problemWith(setup);

  function change(next: Setup) {
    setSetup(next);
    saveSetup(next);
  }

  if (learning) {
    // The lesson leads to the game that it taught, whatever house rules are remembered.
    const taught = withRules(setup, FIRST_SETUP.settings.rules);
    return <Learning screen={screen} onDone={() => setLearning(false)} onPlay={() => onPlay(taught)} />;
  }
  return (
    <main className={styles.home} data-game="whot">
      <header className={styles.hero}>
        <Fan />
        <Title />
        <p className={styles.tagline}>{t("solo:tagline")}</p>
      </header>
      <div className={styles.panel}>
        <BotPicker count={setup.bots.length} onChange={(count) => change(withBots(setup, count))} />
        <div className={styles.choices}>
          <Button onClick={() => setEditing("level")}>
            {t("levels:title")} <span>{levelName(chosenLevel(setup))}</span>
          </Button>
          <Button onClick={() => setEditing("speed")}>
            {t("pace:speed")} <span>{t(`pace:speeds.${setup.settings.speed}`)}</span>
          </Button>
          <Button onClick={() => setEditing("rules")}>
            {t("solo:rules.title")} <span>{rulesSummary(screen, setup.settings.rules)}</span>
          </Button>
          <Button onClick={() => setEditing("match")}>
            {t("solo:match")} <span>{matchSummary(setup.settings)}</span>
          </Button>
        </div>
        {problem && (
          <p role="alert" className={styles.problem}>
            {problem}
          </p>
        )}
        <Button
          variant="primary"
          size="large"
          icon="play"
          disabled={problem !== null}
          onClick={() => onPlay(setup)}
        >
          {t("solo:play")}
        </Button>
        <Button variant="quiet" className={styles.learn} onClick={() => setLearning(true)}>
          {t("solo:learn")}
        </Button>
      </div>
      <footer className={styles.footer}>
        <Logo />
        {t("solo:footer")}
        <LanguagePicker />
      </footer>
      {editing === "level" && (
        <LevelDialog
          level={chosenLevel(setup)}
          onChange={(level) => change(withLevel(setup, level))}
          onClose={() => setEditing(null)}
        />
      )}
      {editing === "speed" && (
        <SpeedDialog
          speed={setup.settings.speed}
          onChange={(speed) => change(withSpeed(setup, speed))}
          onClose={() => setEditing(null)}
        />
      )}
      {editing === "match" && (
        <MatchDialog
          settings={setup.settings}
          onChange={(settings) => change({ ...setup, settings })}
          onClose={() => setEditing(null)}
        />
      )}
      {editing === "rules" && (
        <HouseRulesDialog
          rules={setup.settings.rules}
          problem={problem}
          onChange={(rules) => change(withRules(setup, rules))}
          onClose={() => setEditing(null)}
        />
      )}
    </main>
  );
}
