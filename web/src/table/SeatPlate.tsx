import type { ReactNode } from "react";
import styles from "./SeatPlate.module.css";
import { t } from "./text";

interface Props {
  name: string;
  avatar: ReactNode;
  /** The table is waiting for this seat. */
  active: boolean;
  away?: boolean;
  /** A word stamped across the avatar, such as "Skipped". */
  stamp?: string;
  /** `column` puts the name under the avatar. CSS may also set `--plate-direction`. */
  direction?: "row" | "column";
}

/** Who sits here. `--avatar` sizes it, and it is never wider than its parent. */
export function SeatPlate({ name, avatar, active, away = false, stamp, direction = "row" }: Props) {
  return (
    <span className={styles.plate} data-active={active} data-away={away} data-direction={direction}>
      <span className={styles.avatar}>
        {avatar}
        {away && <span className={styles.away}>{t("table:away")}</span>}
        {stamp && <span className={styles.stamp}>{stamp}</span>}
      </span>
      <bdi className={styles.name}>{name}</bdi>
      {active && <span className={styles.spoken}>{t("table:toPlay")}</span>}
    </span>
  );
}
