import { useState } from "react";
import { isolate, t } from "../../locales";
import type { TableView } from "../../net/messages";
import { LeaveDialog } from "../../table/frame/LeaveDialog";
import { Menu, type MenuItem } from "../../table/frame/Menu";
import type { Game } from "../../table/game";
import { namesOf } from "../../table/narration";
import { TableMark } from "../../table/shuffle/Mark";
import { useCommand } from "../../table/useCommand";
import { TalkButton } from "../../talk/TalkButton";
import { Button } from "../../ui/Button";
import { Night, Panel } from "../../ui/Night";
import { Problem } from "../../ui/Problem";
import { Banner } from "../Banner";
import { StorageWarning } from "../StorageWarning";
import { Summary } from "../settings/Summary";
import { problemText, TableSettings } from "../settings/TableSettings";
import type { TableContext } from "../visit/context";
import { Invitation } from "./invite/Invitation";
import styles from "./Lobby.module.css";
import { Players } from "./players/Players";
import { ReadyButton, useNewcomer } from "./Waiting";

interface Props {
  context: TableContext;
  game: Game;
  /** For the menu. */
  items: MenuItem[];
  onInvite(): void;
  /** Open your own seat's form. */
  onEdit(): void;
  onLearn(): void;
  /** Go, but keep the seat. */
  onStepAway(): void;
  onLeave(): void;
}

/** A table before the deal. */
export function Lobby({ context, game, items, onInvite, onEdit, onLearn, onStepAway, onLeave }: Props) {
  const { connection, table, you } = context;
  const { send, busy, problem } = useCommand(connection, "lobby");
  const [open, setOpen] = useState<"menu" | "settings" | "leave" | null>(null);
  const close = () => setOpen(null);
  const title = t("lobby:table.title", { game: game.name });
  const leave: MenuItem = { label: t("frame:leave.open"), icon: "home", onPick: () => setOpen("leave") };

  const hosting = table.host === you;
  const dealing = table.dealers?.some((id) => id === you);
  const guest = guestsAt(table).find(({ id }) => id === you);
  const offer = useNewcomer(game) && guest && !guest.ready && !dealing;
  const learn: MenuItem[] = game.lesson
    ? [{ label: t("lobby:ready.lesson"), icon: "bulb", onPick: onLearn }]
    : [];

  function status() {
    if (hosting) return readiness(table);
    return offer ? t("lobby:ready.offer", { game: game.name }) : waiting(table, dealing);
  }

  return (
    <Night>
      <div className={styles.lobby}>
        <Banner
          game={game.id}
          title={title}
          before={<Button variant="quiet" icon="back" aria-label={t("lobby:goHome")} onClick={onStepAway} />}
          after={
            <>
              <TableMark />
              <TalkButton />
              <Button
                variant="quiet"
                icon="menu"
                aria-label={t("frame:menu")}
                aria-haspopup="dialog"
                onClick={() => setOpen("menu")}
              />
            </>
          }
        />
        <StorageWarning />
        <Invitation context={context} onMore={onInvite} />
        <Panel>
          <Players context={context} onEdit={onEdit} />
        </Panel>
        <Summary game={game} settings={table.settings} />
        <footer className={styles.footer}>
          <Problem text={problem} />
          <p role="status">{problemText(table) ?? status()}</p>
          {guest && !dealing && (
            <div className={styles.actions}>
              {offer && (
                <Button icon="bulb" onClick={onLearn}>
                  {t("lobby:ready.lesson")}
                </Button>
              )}
              <ReadyButton context={context} member={guest} />
            </div>
          )}
          {dealing && (
            <div className={styles.actions}>
              {hosting && (
                <Button icon="sliders" onClick={() => setOpen("settings")}>
                  {t("lobby:settings.title")}
                </Button>
              )}
              <Button
                variant="primary"
                size="large"
                disabled={table.problem !== null}
                aria-busy={busy}
                onClick={() => busy || send({ type: "start", after: table.rounds })}
              >
                {t("lobby:table.start")}
              </Button>
            </div>
          )}
        </footer>
      </div>
      {open === "settings" && hosting && <TableSettings context={context} onClose={close} />}
      {open === "menu" && <Menu caption={title} items={[...learn, ...items, leave]} onClose={close} />}
      {open === "leave" && <LeaveDialog onStay={close} onLeave={onLeave} />}
    </Night>
  );
}

/** The people who will be dealt in, but for the host. */
const guestsAt = ({ members, host }: TableView) =>
  members.filter(
    ({ id, bot, watching, presence }) => id !== host && !bot && !watching && presence !== "gone",
  );

function readiness(table: TableView): string | null {
  const guests = guestsAt(table);
  const learners = guests.filter(({ learning }) => learning);
  const ready = guests.filter((guest) => guest.ready).length;
  if (learners.length) return t("lobby:ready.learning", { names: namesOf(learners), count: learners.length });
  if (!guests.length) return null;
  return t(ready === guests.length ? "lobby:ready.all" : "lobby:ready.count", {
    ready,
    guests: guests.length,
  });
}

function waiting(table: TableView, dealing = false): string {
  const host = table.members.find((member) => member.id === table.host);
  if (!host) return t("lobby:table.waitingForHost");
  return t(dealing ? "lobby:table.youMayStart" : "lobby:table.waiting", { host: isolate(host.name) });
}
