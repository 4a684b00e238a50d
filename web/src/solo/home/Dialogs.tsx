import whot from "../../games/whot";
import { t } from "../../locales";
import { LEVELS, levelName } from "../../table/levels";
import { MatchForm } from "../../table/options/MatchForm";
import { RulesForm } from "../../table/options/RulesForm";
import type { HouseRules } from "../../table/options/rules";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import type { Setup } from "../setup";
import styles from "./Dialogs.module.css";

interface Props {
  level: string;
  onChange(level: string): void;
  onClose(): void;
}

export function LevelDialog({ level, onChange, onClose }: Props) {
  return (
    <Dialog title={t("levels:title")} onClose={onClose}>
      <div role="radiogroup" aria-label={t("levels:title")} className={styles.levels}>
        {LEVELS.map((one) => (
          <Choice key={one} group="level" chosen={one === level} onChoose={() => onChange(one)}>
            <strong>{levelName(one)}</strong> <small>{t(`levels:about.${one}`)}</small>
          </Choice>
        ))}
      </div>
      <Button variant="primary" icon="check" onClick={onClose}>
        {t("solo:rules.done")}
      </Button>
    </Dialog>
  );
}

interface MatchDialogProps {
  settings: Setup["settings"];
  onChange(settings: Setup["settings"]): void;
  onClose(): void;
}

export function MatchDialog({ onClose, ...form }: MatchDialogProps) {
  return (
    <Dialog title={t("solo:match")} onClose={onClose}>
      <MatchForm {...form} />
      <Button variant="primary" icon="check" onClick={onClose}>
        {t("solo:rules.done")}
      </Button>
    </Dialog>
  );
}

interface RulesDialogProps {
  rules: HouseRules;
  problem: string | null;
  onChange(rules: HouseRules): void;
  onClose(): void;
}

export function RulesDialog({ onClose, ...form }: RulesDialogProps) {
  return (
    <Dialog title={t("solo:rules.title")} className={styles.wide} onClose={onClose}>
      <RulesForm game={whot} {...form}>
        <Button variant="primary" icon="check" onClick={onClose}>
          {t("solo:rules.done")}
        </Button>
      </RulesForm>
    </Dialog>
  );
}
