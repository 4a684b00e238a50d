import { useEffect, useSyncExternalStore } from "react";
import { games } from "../games";
import type { SocketConnection } from "../net/socket";
import { Room } from "../table/Room";
import { OfflineBanner } from "../table/room/OfflineBanner";
import { Button } from "../ui/Button";
import { CodeForm } from "./CodeForm";
import { Connecting } from "./Connecting";
import { JoinPage } from "./JoinPage";
import { Lobby } from "./Lobby";
import { Notice } from "./Notice";
import { go, homeUrl, readdress, tableUrl } from "./route";
import { SeatOffers } from "./SeatOffers";
import { t } from "./text";

const FAREWELL_MS = 2000;

interface Props {
  code: string;
  connection: SocketConnection;
  reconnectAs(token: string | null): void;
}

/** Chooses the screen for where this tab stands with a table: outside, in its lobby, playing, or sent away. */
export function Visit({ code, connection, reconnectAs }: Props) {
  const { you, table, round, preview, token, unreachable, bye } = useSyncExternalStore(
    connection.subscribe,
    connection.snapshot,
  );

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

  if (table && round) {
    const screen = games[table.settings.game];
    return screen ? (
      <Room connection={connection} screen={screen} onLeave={leave} />
    ) : (
      <Notice kind="outdated" />
    );
  }

  function beforeTheDeal() {
    if (table) return <Lobby connection={connection} table={table} you={you} onLeave={leave} />;
    if (!preview || trueCode !== code) return <Connecting />;
    if (preview.door === "closed") return <Notice kind="closed" />;
    const offers = <SeatOffers code={code} onTake={reconnectAs} />;
    if (preview.door === "locked") return <Notice kind="locked">{offers}</Notice>;
    return (
      <JoinPage connection={connection} preview={preview}>
        {offers}
      </JoinPage>
    );
  }

  return (
    <>
      {beforeTheDeal()}
      {unreachable && <OfflineBanner />}
    </>
  );
}
