import { Dialog } from "../../ui/Dialog";
import type { GameScreen } from "../screen";
import styles from "./RulesSheet.module.css";
import { SheetSection } from "./SheetSection";
import { inForce, type Rules } from "./sheet";
import { t } from "./text";

interface Props {
  screen: GameScreen;
  /** The game's default rules, if left out. */
  rules?: Rules;
  onClose(): void;
}

/** The rules in force at a table, as a dialog. */
export function RulesSheet({ screen, rules, onClose }: Props) {
  const { preset, changes, sections } = inForce(screen.sheet, rules);
  return (
    <Dialog title={t("sheet:title", { game: screen.name })} size="wide" long onClose={onClose}>
      <p className={styles.preset}>
        {t(changes ? "sheet:changed" : "sheet:preset", { preset, count: changes })}
      </p>
      <div className={styles.sections}>
        {sections.map((section) => (
          <SheetSection key={section.title} {...section} Card={screen.sheet.Card} />
        ))}
      </div>
    </Dialog>
  );
}
