import type { TableView } from "../net/messages";
import { SeatPlate } from "../table/SeatPlate";
import { Avatar } from "../ui/Avatar";

export function memberAt(table: TableView, seat: number | null) {
  return seat === null ? undefined : table.members.find(({ id }) => id === table.seats[seat]);
}

/** The plate of whoever is in a seat. */
export function Player({ table, seat, active }: { table: TableView; seat: number; active: boolean }) {
  const member = memberAt(table, seat);
  if (!member) return null;
  const { id, name, bot, presence } = member;
  return (
    <SeatPlate
      name={name}
      avatar={<Avatar name={name} id={id} bot={bot !== null} size="var(--avatar)" />}
      active={active}
      away={presence !== "here"}
    />
  );
}
