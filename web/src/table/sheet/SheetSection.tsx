import type { CSSProperties } from "react";
import styles from "./SheetSection.module.css";
import type { Rule, Section, Sheet } from "./sheet";
import { t } from "./text";

interface Props extends Section {
  rules: (Rule & { house: boolean })[];
  Card: Sheet["Card"];
}

export function SheetSection({ title, cards, rules, Card }: Props) {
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
