import { games } from "../games";
import type { Connection } from "../net/connection";
import type { TableView } from "../net/messages";
import { useCommand } from "../table/room/useCommand";
import { isolate, refusalText } from "../text";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";
import { Invitation } from "./Invitation";
import styles from "./Lobby.module.css";
import { Night } from "./Night";
import { Players } from "./Players";
import { Problem } from "./Problem";
import { t } from "./text";

interface Props {
  connection: Connection;
  table: TableView;
  you: number | null;
  onLeave(): void;
}

/** A table before the deal. */
export function Lobby({ connection, table, you, onLeave }: Props) {
  const { send, problem } = useCommand(connection, "lobby");
  const { game } = table.settings;
  const hosting = table.host === you;

  return (
    <Night>
      <div className={styles.lobby}>
        <Banner game={game} title={t("lobby:table.title", { game: games[game]?.name })}>
          <Button variant="quiet" icon="back" aria-label={t("lobby:table.leave")} onClick={onLeave} />
        </Banner>
        <Invitation code={table.code} />
        <Players table={table} you={you} send={send} />
        <footer className={styles.footer}>
          <Problem text={problem} />
          {hosting && (
            <Button
              variant="primary"
              size="large"
              disabled={table.problem !== null}
              onClick={() => send({ type: "start", after: table.rounds })}
            >
              {t("lobby:table.start")}
            </Button>
          )}
          <p role="status">{status(table, hosting)}</p>
        </footer>
      </div>
    </Night>
  );
}

function status(table: TableView, hosting: boolean): string {
  if (hosting) return table.problem ? refusalText(table.problem, "lobby") : t("lobby:table.ready");
  const host = table.members.find((member) => member.id === table.host);
  return host ? t("lobby:table.waiting", { host: isolate(host.name) }) : t("lobby:table.waitingForHost");
}
