import { Stack } from "../table/Stack";
import styles from "./Market.module.css";
import { t } from "./text";
import { WhotCard } from "./WhotCard";

interface Props {
  cards: number;
  canDraw: boolean;
  /** The draw is on its way to the table. */
  pressed: boolean;
  onDraw(): void;
}

export function Market({ cards, canDraw, pressed, onDraw }: Props) {
  return (
    <button
      type="button"
      className={styles.market}
      aria-label={t("whot:marketOf", { count: cards })}
      aria-disabled={!canDraw}
      data-pressed={pressed}
      onClick={onDraw}
    >
      <Stack place="deck" count={cards}>
        <WhotCard />
      </Stack>
      <span className={styles.label}>
        {t("whot:market")} <b key={cards}>{cards}</b>
      </span>
    </button>
  );
}
