import { useEffect, useSyncExternalStore } from "react";
import { games } from "../games";
import type { SocketConnection } from "../net/socket";
import { OfflineBanner } from "../table/room/OfflineBanner";
import { ShuffleWatch } from "../table/shuffle/ShuffleWatch";
import { Button } from "../ui/Button";
import { CodeForm } from "./CodeForm";
import { Connecting } from "./Connecting";
import { invitationLink } from "./invite/link";
import { Lobby } from "./Lobby";
import { Notice } from "./Notice";
import { Outside } from "./Outside";
import { Playing } from "./Playing";
import { go, homeUrl, readdress, tableUrl } from "./route";
import { Toast } from "./Toast";
import { t } from "./text";
import { troubleText } from "./trouble";
import { useServerInfo } from "./useServerInfo";

const FAREWELL_MS = 2000;

interface Props {
  code: string;
  connection: SocketConnection;
  moving: boolean;
  reconnectAs(token: string | null): void;
}

/** Chooses the screen for where this tab stands with a table: outside, in its lobby, playing, or sent away. */
export function Visit({ code, connection, moving, reconnectAs }: Props) {
  const { you, table, round, preview, token, online, unreachable, trouble, bye } = useSyncExternalStore(
    connection.subscribe,
    connection.snapshot,
  );
  const server = useServerInfo(online);

  // The server reads an O as a zero. Seats are stored by code, so a table must have one address.
  const trueCode = preview?.code ?? code;
  useEffect(() => {
    if (trueCode !== code) readdress(tableUrl(trueCode));
  }, [trueCode, code]);

  async function leave() {
    const patience = new Promise((resolve) => setTimeout(resolve, unreachable ? 0 : FAREWELL_MS));
    await Promise.race([connection.send({ type: "leave" }), patience]);
    go(homeUrl());
  }

  if (bye) {
    return (
      <Notice kind={bye.code} code={code}>
        {bye.code === "unknown-table" && (
          <CodeForm label={t("lobby:code.label")} onCode={(typed) => go(tableUrl(typed))} />
        )}
        {bye.code === "replaced" && (
          <Button variant="primary" onClick={() => reconnectAs(token)}>
            {t("lobby:notice.playHere")}
          </Button>
        )}
      </Notice>
    );
  }

  if (table?.status === "closed") return <Notice kind="closed" />;

  if (trouble && !table && !online) return <Notice kind="trouble" cause={troubleText(trouble)} />;

  function screen() {
    if (!table) {
      if (!preview || trueCode !== code) return <Connecting />;
      return <Outside connection={connection} first={preview} moving={moving} reconnectAs={reconnectAs} />;
    }
    const game = games[table.settings.game];
    if (!game) return <Notice kind="outdated" />;
    const link = invitationLink(table.code, server?.address ?? homeUrl());
    const sitting = { connection, table, you, link, levels: server?.bots[table.settings.game] ?? [] };
    const Screen = round ? Playing : Lobby;
    return <Screen sitting={sitting} screen={game} onLeave={leave} />;
  }

  return (
    <ShuffleWatch connection={connection}>
      {screen()}
      {unreachable && !round && <OfflineBanner />}
      {trouble && <Toast role="alert" text={troubleText(trouble)} />}
    </ShuffleWatch>
  );
}
