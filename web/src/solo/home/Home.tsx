import { useState } from "react";
import { dealProblem } from "../../games/whot/engine/rules/deal";
import Guide from "../../games/whot/guide";
import options from "../../games/whot/options";
import { LanguagePicker } from "../../locales/LanguagePicker";
import { levelName } from "../../table/levels/levels";
import { rulesSummary } from "../../table/options/labels";
import { matchSummary } from "../../table/options/matches";
import { Button } from "../../ui/Button";
import { Logo } from "../../ui/Logo";
import { useBack } from "../../ui/useBack";
import { loadSetup, saveSetup } from "../saves";
import { chosenLevel, FIRST_SETUP, type Setup, withBots, withLevel, withRules } from "../setup";
import { t } from "../text";
import { BotPicker } from "./BotPicker";
import { Fan } from "./Fan";
import styles from "./Home.module.css";
import { LevelDialog } from "./LevelDialog";
import { MatchDialog } from "./MatchDialog";
import { RulesDialog } from "./RulesDialog";
import { Title } from "./Title";

function problemWith({ settings: { rules }, bots }: Setup): string | null {
  const players = bots.length + 1;
  const problem = dealProblem(rules, players);
  return problem && t("offline:rules.tooFewCards", { ...problem, players, hand: rules.hand });
}

function Lesson(props: { onDone(): void; onPlay(): void }) {
  useBack(props.onDone);
  return <Guide {...props} />;
}

export function Home({ onPlay }: { onPlay(setup: Setup): void }) {
  const [setup, setSetup] = useState(loadSetup);
  const [editing, setEditing] = useState<"level" | "rules" | "match" | null>(null);
  const [learning, setLearning] = useState(false);
  const problem = problemWith(setup);

  function change(next: Setup) {
    setSetup(next);
    saveSetup(next);
  }

  if (learning) {
    // The lesson leads to the game that it taught, whatever house rules are remembered.
    const taught = withRules(setup, FIRST_SETUP.settings.rules);
    return <Lesson onDone={() => setLearning(false)} onPlay={() => onPlay(taught)} />;
  }
  return (
    <main className={styles.home} data-game="whot">
      <header className={styles.hero}>
        <Fan />
        <Title />
        <p className={styles.tagline}>{t("offline:tagline")}</p>
      </header>
      <div className={styles.panel}>
        <BotPicker count={setup.bots.length} onChange={(count) => change(withBots(setup, count))} />
        <div className={styles.choices}>
          <Button onClick={() => setEditing("level")}>
            {t("levels:title")} <span>{levelName(chosenLevel(setup))}</span>
          </Button>
          <Button onClick={() => setEditing("rules")}>
            {t("offline:rules.title")} <span>{rulesSummary(options, setup.settings.rules)}</span>
          </Button>
          <Button onClick={() => setEditing("match")}>
            {t("offline:match")} <span>{matchSummary(setup.settings)}</span>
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
          {t("offline:play")}
        </Button>
        <Button variant="quiet" className={styles.learn} onClick={() => setLearning(true)}>
          {t("offline:learn")}
        </Button>
      </div>
      <footer className={styles.footer}>
        <Logo />
        {t("offline:footer")}
        <LanguagePicker />
      </footer>
      {editing === "level" && (
        <LevelDialog
          level={chosenLevel(setup)}
          onChange={(level) => change(withLevel(setup, level))}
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
        <RulesDialog
          rules={setup.settings.rules}
          problem={problem}
          onChange={(rules) => change(withRules(setup, rules))}
          onClose={() => setEditing(null)}
        />
      )}
    </main>
  );
}
