import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { preload } from "../../browser/onDemand";
import { t } from "../../locales";
import type { Plan } from "../../net/messages";
import { readdress, tableUrl } from "../../net/route";
import { TournamentConnection } from "../../net/tournament";
import { useSeat } from "../../net/useSeat";
import { useFriendsAddress, useServerInfo } from "../../share/useAddress";
import { Button } from "../../ui/Button";
import { Finding } from "../../ui/Connecting";
import { games } from "../games";
import { Notice } from "../Notice";
import { JoinForm } from "../parts";
import { troubleText, Unreached } from "../visit/trouble";
import { Evening } from "./Evening";
import type { SeatChoice } from "./Join";

const connect = (code: string, token: string | null) => new TournamentConnection(code, token);

/** The page at `e/CODE`. With `?screen` it is for a projector. */
export function Page({ code }: { code: string }) {
  const [screen] = useState(() => new URLSearchParams(location.search).has("screen"));
  return screen ? <Projected code={code} /> : <Personal code={code} />;
}

function Personal({ code }: { code: string }) {
  const { connection, ...link } = useSeat(code, connect);
  return connection ? <Visit code={code} connection={connection} seat={link} /> : <Finding />;
}

/** It never takes this tab's place, so it can never be dealt a hand for the room to see. */
function Projected({ code }: { code: string }) {
  const [connection, setConnection] = useState<TournamentConnection | null>(null);
  useEffect(() => {
    const opened = connect(code, null);
    setConnection(opened);
    return () => opened.close();
  }, [code]);
  return connection ? <Visit code={code} connection={connection} /> : <Finding />;
}

interface Props {
  code: string;
  connection: TournamentConnection;
  /** A projector has none. */
  seat?: SeatChoice;
}

/** The tournament, or why it cannot be shown. */
function Visit({ code, connection, seat }: Props) {
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { view, you, token, online, skew, neverOpened, trouble, bye } = snapshot;
  const address = useFriendsAddress(useServerInfo(online));
  const game = games[view?.plan.settings.game ?? ""];
  const me = useMemo(() => view?.members.find(({ id }) => id === you), [view, you]);
  // The game is fetched while people gather, so that a stage can start at once.
  useEffect(() => preload(game?.screen), [game]);

  // The server reads an O as a zero. Places are stored by code, so a tournament must have one address.
  const trueCode = view?.code ?? code;
  useEffect(() => {
    if (!location.pathname.endsWith(`/${trueCode}`) && view)
      readdress(tableUrl(trueCode, true) + location.search);
  }, [trueCode, view]);

  if (bye?.code === "unknown-tournament" || bye?.code === "damaged-tournament") {
    return (
      <Notice kind={bye.code} code={code}>
        {bye.code === "unknown-tournament" && <JoinForm tried={code} />}
      </Notice>
    );
  }
  if (bye) {
    const replaced = bye.code === "replaced";
    return (
      <Notice kind={`tournament-${bye.code}`}>
        <Button variant="primary" onClick={() => seat?.reconnectAs(replaced ? token : null)}>
          {t(replaced ? "lobby:notice.playHere" : "tournament:tables.watch")}
        </Button>
      </Notice>
    );
  }
  if (!view && trouble) return <Notice kind="trouble" cause={troubleText(trouble)} />;
  if (neverOpened) return <Unreached />;
  if (!view || trueCode !== code) return <Finding />;
  if (!game) return <Notice kind="outdated" />;

  const hosting = you !== null && view.progress.organiser === you;
  const invitation = { code, link: `${address.home}e/${code}`, address, hosting };
  const plan = view.plan as Required<Plan>;
  return <Evening context={{ ...invitation, connection, view, plan, game, me, online, skew }} seat={seat} />;
}
