import type { ReactNode } from "react";
import { t } from "../locales";
import type { MemberView } from "../net/messages";
import { Icon } from "../ui/Icon";
import { Name } from "../ui/Name";
import { LinkMark } from "./deferred";
import styles from "./SeatPlate.module.css";

interface Props {
  name: string;
  avatar: ReactNode;
  /** The table is waiting for this seat. */
  active: boolean;
  /** Lit for having won, when it is nobody's turn. */
  won?: boolean;
  member?: MemberView;
  /** A word stamped across the avatar, such as "Skipped". */
  stamp?: string;
  /** `column` puts the name under the avatar. CSS may also set `--plate-direction`. */
  direction?: "row" | "column";
}

/** Who sits here. `--avatar` sizes it, and it is never wider than its parent. */
export function SeatPlate({ name, avatar, active, won, member, stamp, direction = "row" }: Props) {
  const presence = member?.presence ?? "here";
  const away = presence !== "here";
  const absence = away ? t(presence === "away" ? "table:away" : "table:standIn") : undefined;
  return (
    <span className={styles.plate} data-active={won || active} data-direction={direction}>
      <span className={styles.avatar}>
        {avatar}
        {away && (
          <span
            className={styles.away}
            data-presence={presence}
            role="img"
            aria-label={absence}
            title={absence}
          >
            <Icon name={presence === "away" ? "offline" : "bot"} size="68%" />
          </span>
        )}
        {member?.poor_link && <LinkMark />}
        {stamp && <span className={styles.stamp}>{stamp}</span>}
      </span>
      <Name name={name} className={styles.name} />
      {active && <span className="visually-hidden">{t("table:toPlay")}</span>}
    </span>
  );
}
