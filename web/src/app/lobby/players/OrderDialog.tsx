import { useLayoutEffect, useRef, useState } from "react";
import { t } from "../../../locales";
import { useCommand } from "../../../table/useCommand";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { SHUFFLE, UP } from "../../../ui/lobbyIcons";
import { Name } from "../../../ui/Name";
import { Problem } from "../../../ui/Problem";
import { claimants, type TableContext } from "../../visit/context";
import styles from "./OrderDialog.module.css";

/** The host's order of play. Each change shows at once, and goes to the table. */
export function OrderDialog({ context, onClose }: { context: TableContext; onClose(): void }) {
  const { connection, table } = context;
  const { send, problem } = useCommand(connection, "lobby");
  const [sending, setSending] = useState<number[] | null>(null);
  const placeOf = (id: number) => (sending?.includes(id) ? sending.indexOf(id) : table.members.length);
  const players = claimants(table).sort((one, other) => placeOf(one.id) - placeOf(other.id));
  const ids = players.map(({ id }) => id);

  // A row that moves in the page loses the focus.
  const pressed = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  });

  async function arrange(order: number[]) {
    setSending(order);
    await send({ type: "arrange", order });
    setSending((latest) => (latest === order ? null : latest));
  }

  function mover(from: number, to: number) {
    const possible = to >= 0 && to < ids.length;
    return (
      <Button
        variant="quiet"
        icon={to < from ? UP : "down"}
        aria-label={t(to < from ? "lobby:order.up" : "lobby:order.down", { name: players[from]?.name })}
        aria-disabled={!possible}
        data-repeats
        onClick={({ currentTarget }) => {
          if (!possible) return;
          pressed.current = currentTarget;
          const order = [...ids];
          order.splice(to, 0, ...order.splice(from, 1));
          void arrange(order);
        }}
      />
    );
  }

  return (
    <Dialog title={t("lobby:order.title")} onClose={onClose}>
      <p className={styles.about}>{t(table.rounds === 0 ? "lobby:order.about" : "lobby:order.later")}</p>
      <ol className={styles.order} aria-live="polite">
        {players.map(({ id, name, bot }, place) => (
          <li key={id}>
            <b>{place + 1}</b>
            <Avatar name={name} id={id} bot={bot !== null} size={28} />
            <Name name={name} className={styles.name} />
            {mover(place, place - 1)}
            {mover(place, place + 1)}
          </li>
        ))}
      </ol>
      <Problem text={problem} />
      <div className={styles.actions}>
        <Button icon={SHUFFLE} data-repeats onClick={() => arrange(shuffled(ids))}>
          {t("lobby:order.shuffle")}
        </Button>
        <Button variant="primary" icon="check" onClick={onClose}>
          {t("lobby:settings.done")}
        </Button>
      </div>
    </Dialog>
  );
}

function shuffled(ids: number[]): number[] {
  const lots = new Map(ids.map((id) => [id, Math.random()]));
  return [...lots].sort(([, one], [, other]) => one - other).map(([id]) => id);
}
