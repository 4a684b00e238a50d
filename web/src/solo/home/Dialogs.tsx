import whot from "../../games/whot";
import { t } from "../../locales";
import { LEVELS, levelName } from "../../table/levels";
import { MatchForm } from "../../table/options/MatchForm";
import { RulesDialog, useForm } from "../../table/options/RulesDialog";
import type { HouseRules } from "../../table/options/rules";
import { SpeedField } from "../../table/pace/SpeedField";
import type { Speed } from "../../table/pace/tempo";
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
            <strong>{levelName(one)}</strong> <small>{t(`solo:levels.${one}`)}</small>
          </Choice>
        ))}
      </div>
      <Button variant="primary" icon="check" onClick={onClose}>
        {t("solo:rules.done")}
      </Button>
    </Dialog>
  );
}

interface SpeedDialogProps {
  speed: Speed;
  onChange(speed: Speed): void;
  onClose(): void;
}

export function SpeedDialog({ onClose, ...field }: SpeedDialogProps) {
  return (
    <Dialog title={t("pace:title")} onClose={onClose}>
      <SpeedField {...field} />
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

interface HouseRulesProps {
  rules: HouseRules;
  problem: string | null;
  onChange(rules: HouseRules): void;
  onClose(): void;
}

/** A file has no address that another device could open, so it offers no link to the rules. */
export function HouseRulesDialog(props: HouseRulesProps) {
  const groups = useForm(whot);
  return (
    groups && (
      <RulesDialog game={whot} groups={groups} {...props}>
        <Button variant="primary" icon="check" onClick={props.onClose}>
          {t("solo:rules.done")}
        </Button>
      </RulesDialog>
    )
  );
}
