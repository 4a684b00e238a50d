import { type ReactNode, useState } from "react";
import { t } from "../../locales";
import type { Settings } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LoadingDialog } from "../../ui/deferred";
import { Problem } from "../../ui/Problem";
import type { Game } from "../game";
import { Clocks } from "./Clocks";
import { KeepButton, type KeepProps } from "./Keep";
import { MatchForm } from "./MatchForm";
import { RuleSets } from "./RuleSets";
import { RulesDialog, useForm } from "./RulesDialog";
import { changes, type HouseRules } from "./rules";
import styles from "./SettingsDialog.module.css";

interface Props extends Pick<KeepProps, "Link"> {
  title: string;
  game: Game;
  settings: Settings;
  problem: string | null;
  /** What starting would cost. */
  warning?: string;
  /** What is chosen before the rules. */
  children: ReactNode;
  /** For a game alone against bots, which has no turn timer: the button that starts it. */
  start?: ReactNode;
  /** Leave out the kind of match, which is settled elsewhere. */
  matchless?: boolean;
  onChange(settings: Settings): void;
  onClose(): void;
}

/** All that a host chooses, or a player alone. */
export function SettingsDialog(props: Props) {
  const { title, game, settings, problem, warning, children, start, Link, onChange: change, onClose } = props;
  const [everyRule, setEveryRule] = useState(false);
  const { rules = {} } = settings;
  const groups = useForm(game);
  const count = changes(game, rules).length;
  const form = { game, rules, onChange: (rules: HouseRules) => change({ ...settings, rules }), Link };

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
    <Dialog title={title} className={styles.dialog} onClose={onClose}>
      <div className={styles.columns}>
        <div className={styles.column}>
          {children}
          {start && <h3>{t("lobby:settings.rules")}</h3>}
          <RuleSets {...form} />
          <Button icon="book" onClick={() => setEveryRule(true)}>
            {count ? t("lobby:settings.changed", { count }) : t("lobby:settings.everyRule")}
          </Button>
          <KeepButton {...form} />
        </div>
        <div className={styles.column}>
          {start && <h3>{t("form:match.title")}</h3>}
          {!props.matchless && <MatchForm settings={settings} onChange={change} />}
          <Clocks solo={Boolean(start)} settings={settings} onChange={change} />
        </div>
      </div>
      <div className={styles.foot}>
        <Problem text={problem} />
        {warning && !problem && <p className={styles.warning}>{warning}</p>}
        <div className={styles.ways}>
          <Button variant={start ? "secondary" : "primary"} icon="check" onClick={onClose}>
            {t("lobby:settings.done")}
          </Button>
          {start}
        </div>
      </div>
    </Dialog>
  );
}
