import { useState } from "react";
import { isolate, t } from "../../../locales";
import type { Connection, Order } from "../../../net/connection";
import type { MemberView } from "../../../net/messages";
import { characterName, levelName } from "../../../table/levels";
import { useCommand } from "../../../table/useCommand";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { ORDER, PENCIL, UNLOCKED } from "../../../ui/lobbyIcons";
import { Names } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { claimants, SEATS, type TableContext } from "../../visit/context";
import { MemberRow } from "./MemberRow";
import { OrderDialog } from "./OrderDialog";
import styles from "./Players.module.css";

/** A table's seats, taken and empty, with the host's controls for them. */
export function Players({ context, onEdit }: { context: TableContext; onEdit(): void }) {
  const { connection, table, you, levels, characters } = context;
  const { send, isWaiting, problem } = useOrders(connection);
  const [wantedLevel, setLevel] = useState("");
  const [pickedId, setPicked] = useState<number | null>(null);
  const [ordering, setOrdering] = useState(false);

  const hosting = table.host === you;
  const level = [...levels, ...characters].includes(wantedLevel) ? wantedLevel : levels[0];
  const members = table.members.filter((member) => member.presence !== "gone");
  const picked = members.find((member) => member.id === pickedId);
  // Bots give way to people at the deal, so more than six may be waiting to play.
  const taken = Math.min(SEATS, claimants(table).length);
  const empty = Array.from({ length: SEATS - taken }, (_, index) => index);
  const close = () => setPicked(null);
  const remove = (member: MemberView) => send({ type: "remove", member: member.id });

  function control(member: MemberView) {
    const pick = () => setPicked(member.id);
    if (member.id === you) {
      return <Button variant="quiet" icon={PENCIL} aria-label={t("lobby:table.edit")} onClick={onEdit} />;
    }
    if (!hosting) return null;
    const label = t("lobby:table.remove", { name: member.name });
    return (
      <Button
        variant="quiet"
        icon="close"
        aria-label={label}
        onClick={member.bot ? () => remove(member) : pick}
      />
    );
  }

  return (
    <Names value={members.map((member) => member.name)}>
      <div className={styles.players}>
        <div className={styles.heading}>
          <h2 data-crowded={hosting}>
            <b>{t("lobby:table.seats")}</b> <span>{t("lobby:table.count", { taken, seats: SEATS })}</span>
          </h2>
          {hosting && levels.length > 1 && (
            <select
              aria-label={t("lobby:table.level")}
              value={level}
              onChange={(event) => setLevel(event.target.value)}
            >
              {levels.map((name) => (
                <option key={name} value={name}>
                  {t("lobby:table.bots", { level: levelName(name) })}
                </option>
              ))}
              {characters.map((id) => (
                <option key={id} value={id}>
                  {characterName(id)}
                </option>
              ))}
            </select>
          )}
          {hosting && taken > 1 && (
            <Button
              variant="quiet"
              icon={ORDER}
              aria-label={t("lobby:order.title")}
              title={t("lobby:order.title")}
              aria-haspopup="dialog"
              onClick={() => setOrdering(true)}
            />
          )}
          {hosting ? (
            <Button
              variant="quiet"
              icon={table.locked ? "lock" : UNLOCKED}
              className={table.locked ? styles.locked : ""}
              onClick={() => send({ type: "lock", locked: !table.locked })}
            >
              {t(table.locked ? "lobby:table.unlock" : "lobby:table.lock")}
            </Button>
          ) : (
            table.locked && <span className={styles.locked}>{t("lobby:table.locked")}</span>
          )}
        </div>
        <ul className={styles.seats} aria-label={t("lobby:table.players")}>
          {members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              you={member.id === you}
              host={member.id === table.host}
              graded={levels.length > 1 && !characters.includes(member.bot ?? "")}
            >
              {control(member)}
            </MemberRow>
          ))}
          {empty.map((index) =>
            hosting && index === 0 ? (
              <li key={index} className={styles.empty}>
                <button
                  type="button"
                  aria-busy={isWaiting("add-bot")}
                  onClick={() => send({ type: "add-bot", level })}
                >
                  <Icon name="plus" size={18} />
                  {t("lobby:table.addBot")}
                </button>
              </li>
            ) : (
              <li key={index} className={styles.empty} aria-hidden="true" />
            ),
          )}
        </ul>
      </div>
      <Problem text={problem} />
      {ordering && hosting && <OrderDialog context={context} onClose={() => setOrdering(false)} />}
      {picked && hosting && (
        <RemoveDialog name={picked.name} onRemove={() => remove(picked).then(close)} onClose={close} />
      )}
    </Names>
  );
}

interface RemoveDialogProps {
  name: string;
  onRemove(): void;
  onClose(): void;
}

function RemoveDialog({ name, onRemove, onClose }: RemoveDialogProps) {
  return (
    <Confirm
      title={t("lobby:remove.title", { name: isolate(name) })}
      warning={t("lobby:remove.warning")}
      cancel={t("lobby:remove.keep")}
      action={t("lobby:remove.confirm")}
      onConfirm={onRemove}
      onClose={onClose}
    />
  );
}

/** An order to remove someone is a different act for each member. Any other is one act for its type. */
const actOf = (order: Order) => (order.type === "remove" ? `remove ${order.member}` : order.type);

/** `useCommand`, where asking again for what is still unanswered, as anyone does when offline, adds nothing. */
function useOrders(connection: Connection) {
  const { send, problem } = useCommand(connection, "lobby");
  const [waiting, setWaiting] = useState<string[]>([]);

  async function sendOnce(order: Order): Promise<void> {
    const act = actOf(order);
    if (waiting.includes(act)) return;
    setWaiting((acts) => [...acts, act]);
    await send(order);
    setWaiting((acts) => acts.filter((other) => other !== act));
  }

  return { send: sendOnce, isWaiting: (type: Order["type"]) => waiting.includes(type), problem };
}
