import { useState } from "react";
import type { TableView } from "../net/messages";
import { useCommand } from "../table/room/useCommand";
import type { GameScreen } from "../table/screen";
import { TableMark } from "../table/shuffle/TableMark";
import { Talk } from "../talk/Talk";
import { isolate } from "../text";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";
import { Invitation } from "./invite/Invitation";
import styles from "./Lobby.module.css";
import { Night } from "./Night";
import { Panel } from "./Panel";
import { Problem } from "./Problem";
import { Players } from "./players/Players";
import { problemText } from "./settings/problem";
import { SettingsDialog } from "./settings/SettingsDialog";
import { Summary } from "./settings/Summary";
import type { Sitting } from "./sitting";
import { t } from "./text";

interface Props {
  sitting: Sitting;
  screen: GameScreen;
  onLeave(): void;
}

/** A table before the deal. */
export function Lobby({ sitting, screen, onLeave }: Props) {
  const { connection, table, you, link } = sitting;
  const { send, problem } = useCommand(connection, "lobby");
  const [setting, setSetting] = useState(false);
  const { game } = table.settings;
  const hosting = table.host === you;

  return (
    <Night>
      <div className={styles.lobby}>
        <Banner
          game={game}
          title={t("lobby:table.title", { game: screen.name })}
          before={
            <Button variant="quiet" icon="back" aria-label={t("lobby:table.leave")} onClick={onLeave} />
          }
          after={
            <>
              <TableMark />
              <Talk connection={connection} game={game} />
            </>
          }
        />
        <Invitation code={table.code} link={link} />
        <Panel>
          <Players sitting={sitting} />
        </Panel>
        <Summary screen={screen} settings={table.settings} />
        <footer className={styles.footer}>
          <Problem text={problem} />
          <p role="status">{problemText(table) ?? (hosting ? null : waiting(table))}</p>
          {hosting && (
            <div className={styles.actions}>
              <Button icon="sliders" onClick={() => setSetting(true)}>
                {t("lobby:settings.title")}
              </Button>
              <Button
                variant="primary"
                size="large"
                disabled={table.problem !== null}
                onClick={() => send({ type: "start", after: table.rounds })}
              >
                {t("lobby:table.start")}
              </Button>
            </div>
          )}
        </footer>
      </div>
      {setting && hosting && <SettingsDialog sitting={sitting} onClose={() => setSetting(false)} />}
    </Night>
  );
}

function waiting(table: TableView): string {
  const host = table.members.find((member) => member.id === table.host);
  return host ? t("lobby:table.waiting", { host: isolate(host.name) }) : t("lobby:table.waitingForHost");
}
