import type { ReactNode } from "react";
import type { MemberView } from "../net/messages";
import { SeatPlate } from "../table/SeatPlate";
import { Avatar } from "../ui/Avatar";
import styles from "./Hand.module.css";
import { isolate, t } from "./text";

interface Props {
  member: MemberView | undefined;
  /** Its region of the table's grid. */
  area: string;
  yours: boolean;
  active: boolean;
  called: boolean;
  /** It has a second row. */
  deep: boolean;
  /** Stands at the end of the name's row. */
  badge: ReactNode;
  /** The slots. */
  children: ReactNode;
}

/** A player's mat, with their name on its edge. */
export function Hand({ member, area, yours, active, called, deep, badge, children }: Props) {
  const name = member?.name ?? "";
  return (
    <div className={styles.seat} style={{ gridArea: area }} data-near={area === "near"}>
      <div className={styles.mat} data-active={active} data-deep={deep}>
        <div className={styles.heading}>
          <SeatPlate
            name={name}
            avatar={<Avatar name={name} id={member?.id} bot={Boolean(member?.bot)} size="var(--avatar)" />}
            active={active}
            presence={member?.presence}
          />
          {badge && <span className={styles.badge}>{badge}</span>}
          {!badge && called && <span className={styles.called}>{t("cambio:calls.cambio")}</span>}
        </div>
        <fieldset
          className={styles.slots}
          aria-label={yours ? t("cambio:yourHand") : t("cambio:hand", { name: isolate(name) })}
        >
          {children}
        </fieldset>
      </div>
    </div>
  );
}
