import { useEffect, useState, useSyncExternalStore } from "react";
import type { Refusal } from "../net/connection";
import type { SocketConnection } from "../net/socket";
import { OfflineBanner } from "../table/room/OfflineBanner";
import { ShuffleWatch } from "../table/shuffle/ShuffleWatch";
import { TableTalk } from "../talk/TableTalk";
import { Button } from "../ui/Button";
import { Connecting } from "./Connecting";
import { games } from "./games";
import { useFriendsAddress } from "./invite/useFriendsAddress";
import { JoinForm } from "./JoinForm";
import { Notice } from "./Notice";
import { Outside } from "./Outside";
import { readdress, tableUrl } from "./route";
import { Seated } from "./Seated";
import { Toast } from "./Toast";
import { t } from "./text";
import { troubleText } from "./trouble";
import { Unreached } from "./Unreached";
import { useRenewal } from "./useRenewal";
import { useServerInfo } from "./useServerInfo";

interface Props {
  code: string;
  connection: SocketConnection;
  moving: boolean;
  reconnectAs(token: string | null): void;
}

/** Chooses the screen for where this tab stands with a table: outside, in its lobby, playing, or sent away. */
export function Visit({ code, connection, moving, reconnectAs }: Props) {
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { you, table, round, preview, token, online, unreachable, neverOpened, stale, trouble, bye } =
    snapshot;
  const server = useServerInfo(online);
  const address = useFriendsAddress(server);
  const [putAway, setPutAway] = useState<Refusal | null>(null);
  useRenewal(connection, stale);

  // The server reads an O as a zero. Seats are stored by code, so a table must have one address.
  const trueCode = preview?.code ?? code;
  useEffect(() => {
    if (preview && !location.pathname.endsWith(`/${preview.code}`)) readdress(tableUrl(preview.code));
  }, [preview]);

  if (bye) {
    return (
      <Notice kind={bye.code} code={code}>
        {bye.code === "unknown-table" && <JoinForm tried={code} />}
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

  if (neverOpened) return <Unreached />;

  function screen() {
    if (!table) {
      if (!preview || trueCode !== code) return <Connecting />;
      return <Outside connection={connection} first={preview} moving={moving} reconnectAs={reconnectAs} />;
    }
    const game = games[table.settings.game];
    if (!game) return <Notice kind="outdated" />;
    const link = `${address.home}t/${table.code}`;
    const sitting = {
      connection,
      table,
      you,
      link,
      address,
      levels: server?.bots[table.settings.game] ?? [],
    };
    return <Seated sitting={sitting} screen={game} dealt={round !== null} />;
  }

  return (
    <ShuffleWatch connection={connection}>
      <TableTalk connection={connection}>{screen()}</TableTalk>
      {unreachable && !round && <OfflineBanner />}
      {trouble && trouble !== putAway && (
        <Toast role="alert" text={troubleText(trouble)}>
          <Button onClick={() => setPutAway(trouble)}>{t("lobby:watching.dismiss")}</Button>
        </Toast>
      )}
    </ShuffleWatch>
  );
}
