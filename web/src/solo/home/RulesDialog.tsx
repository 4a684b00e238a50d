import options from "../../games/whot/options";
import type { HouseRules } from "../../table/options/declared";
import { RulesForm } from "../../table/options/RulesForm";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../text";
import styles from "./RulesDialog.module.css";

interface Props {
  rules: HouseRules;
  problem: string | null;
  onChange(rules: HouseRules): void;
  onClose(): void;
}

export function RulesDialog({ onClose, ...form }: Props) {
  return (
    <Dialog title={t("offline:rules.title")} className={styles.wide} onClose={onClose}>
      <RulesForm game={options} {...form}>
        <Button variant="primary" icon="check" onClick={onClose}>
          {t("offline:rules.done")}
        </Button>
      </RulesForm>
    </Dialog>
  );
}
