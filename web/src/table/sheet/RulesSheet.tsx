import type { CSSProperties } from "react";
import { useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import { Dialog } from "../../ui/Dialog";
import { LoadingDialog } from "../../ui/deferred";
import type { Game } from "../game";
import type { HouseRules } from "../options/rules";
import styles from "./RulesSheet.module.css";
import { inForce, type Rule, type Section, type Sheet } from "./sheet";

interface Props {
  game: Game;
  /** The game's default rules, if left out. */
  rules?: HouseRules;
  /** The table has no racing, so no rule has a time limit. */
  untimed?: boolean;
  onClose(): void;
}

/** The rules in force at a table, as a dialog. */
export function RulesSheet({ game, rules, untimed, onClose }: Props) {
  const sheet = useLoaded(game.sheet);
  if (!sheet) return <LoadingDialog onClose={onClose} />;
  const { preset, changes, sections } = inForce(game, sheet, rules, untimed);
  return (
    <Dialog title={t("sheet:title", { game: game.name })} size="wide" long onClose={onClose}>
      <p className={styles.preset}>
        {t(changes ? "sheet:changed" : "sheet:preset", { preset, count: changes })}
      </p>
      <div className={styles.sections}>
        {sections.map((section) => (
          <SheetSection key={section.title} {...section} Card={sheet.Card} />
        ))}
      </div>
    </Dialog>
  );
}

interface SheetSectionProps extends Section {
  rules: (Rule & { house: boolean })[];
  Card: Sheet["Card"];
}

function SheetSection({ title, cards, rules, Card }: SheetSectionProps) {
  return (
    <div className={styles.section}>
      <div className={styles.fan}>
        {cards.map((card, n) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a fixed picture, whose backs are all alike
          <span key={n} style={{ "--lean": n - (cards.length - 1) / 2 } as CSSProperties}>
            <Card card={card ?? undefined} />
          </span>
        ))}
      </div>
      <div className={styles.words}>
        <h3>{title}</h3>
        {rules.map(({ text, house }) => (
          <p key={text} data-house={house}>
            {house && <strong>{t("sheet:house")}</strong>} {text}
          </p>
        ))}
      </div>
    </div>
  );
}
