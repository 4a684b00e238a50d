import { memo } from "react";
import { t } from "../../../locales";
import type { TableView } from "../../../net/messages";
import { SeatPlate } from "../../../table/SeatPlate";
import { Avatar } from "../../../ui/Avatar";
import type { Skip } from "./calls";

export function memberAt(table: TableView, seat: number | null | undefined) {
  return seat == null ? undefined : table.members.find(({ id }) => id === table.seats[seat]);
}

interface Props {
  table: TableView;
  seat: number;
  active: boolean;
  skip?: Skip | null;
  /** There is room for only a short word on the avatar. */
  tight?: boolean;
}

/** The plate of whoever is in a seat. */
export const Player = memo(function Player({ table, seat, active, skip, tight }: Props) {
  const member = memberAt(table, seat);
  if (!member) return null;
  const { id, name, bot } = member;
  return (
    <SeatPlate
      name={name}
      avatar={<Avatar name={name} id={id} bot={bot !== null} size="var(--avatar)" />}
      active={active}
      member={member}
      stamp={
        skip?.seats.includes(seat)
          ? t(tight ? "whot:wait" : skip.kind === "hold-on" ? "whot:onHold" : "whot:skipped")
          : undefined
      }
    />
  );
});
