import { t } from "../../../locales";
import { Stack } from "../../../table/Stack";
import { WhotCard } from "../art/WhotCard";
import styles from "./Market.module.css";

interface Props {
  cards: number;
  canDraw: boolean;
  /** The next draw ends the round. */
  ends: boolean;
  /** The draw is on its way to the table. */
  pressed: boolean;
  onDraw(): void;
}

export function Market({ cards, canDraw, ends, pressed, onDraw }: Props) {
  const name = t("whot:marketOf", { count: cards });
  return (
    <button
      type="button"
      className={styles.market}
      aria-label={ends ? `${t("whot:drawEnds")}. ${name}` : name}
      aria-disabled={!canDraw}
      data-pressed={pressed}
      onClick={onDraw}
    >
      <Stack place="deck" count={cards}>
        <WhotCard />
      </Stack>
      {ends && <span className={styles.warning}>{t("whot:drawEnds")} </span>}
      <span className={styles.label}>
        {t("whot:market")} <b key={cards}>{cards}</b>
      </span>
    </button>
  );
}
