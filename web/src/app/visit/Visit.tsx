import { useEffect, useState, useSyncExternalStore } from "react";
import { preload, useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import { socketUrl } from "../../net/api";
import type { Refusal } from "../../net/connection";
import { readdress, tableUrl } from "../../net/route";
import { SocketConnection } from "../../net/socket";
import { useSeat } from "../../net/useSeat";
import { useFriendsAddress, useServerInfo } from "../../share/useAddress";
import { OfflineBanner } from "../../table/frame/OfflineBanner";
import { ShuffleWatch } from "../../table/shuffle/ShuffleWatch";
import { TableTalk } from "../../talk/TableTalk";
import { Button } from "../../ui/Button";
import { Finding } from "../../ui/Connecting";
import { games } from "../games";
import { Notice } from "../Notice";
import { JoinForm, LOBBY } from "../parts";
import { Seated } from "./Seated";
import { Toast } from "./Toast";
import { troubleText, Unreached } from "./trouble";
import { useRenewal } from "./useRenewal";

interface Props {
  code: string;
  connection: SocketConnection;
  moving: boolean;
  reconnectAs(token: string | null): void;
}

/** Chooses the screen for where this tab stands with a table: outside, in its lobby, playing, or sent away. */
function Visit({ code, connection, moving, reconnectAs }: Props) {
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { you, table, round, preview, token, online, unreachable, neverOpened, stale, trouble, bye } =
    snapshot;
  const server = useServerInfo(online);
  const address = useFriendsAddress(server);
  const [putAway, setPutAway] = useState<Refusal | null>(null);
  useRenewal(connection, stale);
  // A tab with no seat is shown the door. The game is fetched while they type their name.
  const lobby = useLoaded(!table && (preview || !token) ? LOBBY : undefined);
  useEffect(() => preload(games[preview?.game ?? ""]?.screen), [preview]);

  // The server reads an O as a zero. Seats are stored by code, so a table must have one address.
  const trueCode = preview?.code ?? code;
  useEffect(() => {
    if (preview && !location.pathname.endsWith(`/${preview.code}`)) readdress(tableUrl(preview.code));
  }, [preview]);

  // Someone has typed the code of a tournament, or of one of its tables.
  const tournament = bye?.tournament ?? table?.tournament;
  useEffect(() => void (tournament && readdress(tableUrl(tournament, true))), [tournament]);
  if (tournament) return <Finding />;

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
      if (!lobby || !preview || trueCode !== code) return <Finding />;
      return (
        <lobby.Outside
          connection={connection}
          first={preview}
          moving={moving}
          tunnelled={address.tunnelled}
          reconnectAs={reconnectAs}
        />
      );
    }
    const game = games[table.settings.game];
    if (!game) return <Notice kind="outdated" />;
    const link = `${address.home}t/${table.code}`;
    const context = {
      connection,
      table,
      you,
      code: table.code,
      hosting: table.host === you,
      link,
      address,
      levels: server?.bots[table.settings.game] ?? [],
      characters: server?.characters?.[table.settings.game] ?? [],
    };
    return <Seated context={context} game={game} dealt={round !== null} online={online} />;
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

const connect = (code: string, token: string | null) => new SocketConnection(socketUrl(code), token);

/** The page at `t/CODE`. */
export function Page({ code }: { code: string }) {
  const { connection, ...link } = useSeat(code, connect);
  if (!connection) return <Finding />;
  return <Visit code={code} connection={connection} {...link} />;
}
