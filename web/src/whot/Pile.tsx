import { Stack } from "../table/Stack";
import { cardName } from "./cards";
import styles from "./Pile.module.css";
import { t } from "./text";
import { WhotCard } from "./WhotCard";

export function Pile({ top, cards }: { top: string; cards: number }) {
  return (
    <div role="img" aria-label={t("whot:pile", { card: cardName(top) })}>
      <Stack place="pile" count={1}>
        {cards > 2 && <span className={styles.beneath} />}
        {cards > 1 && <span className={styles.beneath} data-second />}
        <WhotCard key={`${top} ${cards}`} card={top} className={styles.top} />
      </Stack>
    </div>
  );
}
