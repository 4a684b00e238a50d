import { Icon } from "../../ui/Icon";
import styles from "./Total.module.css";
import { t } from "./text";

/** What a hand that has been turned over adds up to. */
export function Total({ points, won }: { points: number; won: boolean }) {
  return (
    <span
      key={`${points} ${won}`}
      className={styles.total}
      data-won={won}
      role="img"
      aria-label={t("cambio:total", { points })}
    >
      {won && <Icon name="crown" size="1em" />}
      {points}
    </span>
  );
}
