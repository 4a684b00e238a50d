import { type CSSProperties, useId } from "react";
import { t } from "../../../locales";
import { Button } from "../../../ui/Button";
import { WhotCard } from "../art/WhotCard";
import { cardName } from "../cards";
import type { Chooser } from "../table/useChoice";
import styles from "./Tray.module.css";

/** Beside the pile while cards are being chosen: how they would fall, and the ways to play them or not. */
export function Tray({ chooser }: { chooser: Chooser }) {
  const { cards, move, lacks, turned } = chooser;
  const fan = useId();
  const shown = lacks ? [lacks, ...cards] : cards;
  return (
    <fieldset className={styles.tray} aria-label={t("whot:choice.title")}>
      <Button
        className={styles.play}
        variant="primary"
        aria-disabled={!move}
        aria-label={t("whot:choice.play", { count: cards.length })}
        aria-describedby={fan}
        // A hint points here only once the chosen cards are those of its move.
        data-place={move}
        onClick={chooser.play}
      >
        {/* New elements for each choice, so that nothing moves in place. */}
        <span
          key={`fan ${shown}`}
          className={styles.fan}
          style={{ "--gaps": Math.max(1, shown.length - 1) } as CSSProperties}
        >
          {shown.map((card, index) => (
            <span
              key={card}
              data-lacking={card === lacks}
              style={{ "--lean": index - (shown.length - 1) / 2 } as CSSProperties}
            >
              <WhotCard card={card} />
            </span>
          ))}
        </span>
        <span key={cards.length} className={styles.words}>
          {t("whot:choice.play", { count: cards.length })}
        </span>
      </Button>
      <span id={fan} hidden>
        {cards.map(cardName).join(", ")}
      </span>
      <Button className={styles.small} aria-disabled={!turned} data-repeats onClick={chooser.changeTop}>
        {t("whot:choice.changeTop")}
      </Button>
      <Button className={styles.small} onClick={chooser.cancel}>
        {t("whot:choice.cancel")}
      </Button>
    </fieldset>
  );
}
