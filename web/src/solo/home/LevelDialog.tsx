import { LEVELS, levelName } from "../../table/levels/levels";
import { Choice } from "../../table/options/Choice";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../text";
import styles from "./LevelDialog.module.css";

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
        {t("offline:rules.done")}
      </Button>
    </Dialog>
  );
}
