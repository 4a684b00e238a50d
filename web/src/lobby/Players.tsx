import type { Order } from "../net/connection";
import type { TableView } from "../net/messages";
import { Icon } from "../ui/Icon";
import { MemberRow } from "./MemberRow";
import { Panel } from "./Panel";
import styles from "./Players.module.css";
import { t } from "./text";

const SEATS = 6;

interface Props {
  table: TableView;
  you: number | null;
  send(order: Order): void;
}

/** The seats of a table that has not started, taken and empty. */
export function Players({ table, you, send }: Props) {
  const hosting = table.host === you;
  const members = table.members.filter((member) => member.presence !== "gone");
  const taken = members.filter((member) => !member.watching).length;
  const empty = Array.from({ length: Math.max(0, SEATS - taken) }, (_, index) => index);

  return (
    <Panel>
      <h2 className={styles.heading}>
        {t("lobby:table.players")} <span>{t("lobby:table.count", { taken, seats: SEATS })}</span>
      </h2>
      <ul className={styles.seats} aria-label={t("lobby:table.players")}>
        {members.map((member) => (
          <MemberRow
            key={member.id}
            member={member}
            you={member.id === you}
            host={member.id === table.host}
            onRemove={hosting && member.bot ? () => send({ type: "remove", member: member.id }) : undefined}
          />
        ))}
        {empty.map((index) =>
          hosting && index === 0 ? (
            <li key={index} className={styles.empty}>
              <button type="button" onClick={() => send({ type: "add-bot" })}>
                <Icon name="plus" size={18} />
                {t("lobby:table.addBot")}
              </button>
            </li>
          ) : (
            <li key={index} className={styles.empty} aria-hidden="true" />
          ),
        )}
      </ul>
    </Panel>
  );
}
