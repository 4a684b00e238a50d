import { useSyncExternalStore } from "react";
import { useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import type { StageTable } from "../../net/messages";
import { replayUrl } from "../../net/route";
import type { SocketConnection } from "../../net/socket";
import { RecordNote } from "../../record/parts";
import type { MenuItem } from "../../table/frame/Menu";
import { TableFrame } from "../../table/frame/TableFrame";
import type { Sequel } from "../../table/result/sequel";
import { ShuffleWatch } from "../../table/shuffle/ShuffleWatch";
import { TableTalk } from "../../talk/TableTalk";
import { TalkButton } from "../../talk/TalkButton";
import { Button } from "../../ui/Button";
import { Finding } from "../../ui/Connecting";
import { Icon } from "../../ui/Icon";
import { Toast } from "../visit/Toast";
import { troubleText } from "../visit/trouble";
import styles from "./AtTable.module.css";
import { Bulletin, HURRY_SECONDS, useBulletin } from "./Bulletin";
import { Clock, clockText, useSecondsTo } from "./clock";
import { fullName, latecomersIn, lineOf, pointsText, type TournamentContext } from "./context";
import { headlineOf } from "./news";
import { Lines } from "./Tables";
import type { TableVisit } from "./useTableVisit";

const PODIUM = "M3 20v-8h6V5h6v10h6v5zM9 12v8M15 15v5";

interface Props {
  context: TournamentContext;
  visit: TableVisit;
  items: MenuItem[];
}

/** One of the tournament's tables, for a player or an onlooker. */
export function AtTable(props: Props) {
  const { connection, table } = props.visit;
  if (!connection || !table) return <Finding />;
  const frame = <Frame {...props} connection={connection} table={table} />;
  // An onlooker has no part in the table's talk, and a projector should not show it.
  const seated = lineOf(table, props.context.me?.id);
  return (
    <ShuffleWatch key={table.code} connection={connection}>
      {seated ? <TableTalk connection={connection}>{frame}</TableTalk> : frame}
    </ShuffleWatch>
  );
}

function Frame(props: Props & { connection: SocketConnection; table: StageTable }) {
  const { context, visit, items, connection, table } = props;
  const { game, code, me, skew, plan } = context;
  const { round, table: seen, trouble } = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const screen = useLoaded(game.screen);
  const bulletin = useBulletin(context, table);
  if (!screen || !round) return <Finding />;

  const line = lineOf(table, me?.id);
  const number = Math.min(plan.rounds, (table.rounds ?? 0) + (round.outcome ? 0 : 1));
  const progress = `${fullName(table)} · ${t("tournament:round", { round: number, rounds: plan.rounds })}`;
  const earned = t(table.final ? "tournament:play.finished" : "tournament:play.earned", {
    place: line?.place ?? 0,
    points: pointsText(line?.points),
  });
  const sequel: Sequel = {
    headline: headlineOf(context, table, seen?.match.rounds?.at(-1)),
    note: (
      <>
        <p className={styles.news}>{line?.place ? <b>{earned}</b> : progress}</p>
        {line && <RecordNote connection={connection} />}
      </>
    ),
    summary: <Lines context={context} table={table} compact />,
    instead: (
      <div className={styles.next}>
        {table.deals_at ? (
          <Clock label={t("tournament:play.nextRound")} at={table.deals_at} skew={skew} />
        ) : (
          table.status === "over" && (
            <Button variant="primary" onClick={visit.close}>
              {t("tournament:tabs.standings")}
            </Button>
          )
        )}
      </div>
    ),
  };

  return (
    <>
      <TableFrame
        connection={connection}
        screen={screen}
        items={[{ label: t("tournament:tabs.standings"), icon: PODIUM, onPick: visit.close }, ...items]}
        button={
          <>
            <StageClock context={context} table={table} onOpen={visit.close} />
            <TalkButton />
          </>
        }
        replayLink={
          game.replay &&
          ((id) => ({ href: `${replayUrl(id)}?table=${code}`, target: "_blank", rel: "noopener" }))
        }
        bulletin={bulletin && <Bulletin text={bulletin} />}
        note={!line && <p className={styles.watched}>{progress}</p>}
        sequel={sequel}
        onLeave={visit.close}
        keepsSeat
      />
      <p role="status" className="visually-hidden">
        {bulletin}
      </p>
      {trouble && <Toast role="alert" text={troubleText(trouble)} />}
    </>
  );
}

interface ClockProps {
  context: TournamentContext;
  table: StageTable;
  onOpen(): void;
}

/** The stage's time, in the bar. It leads to the standings, and calls the organiser to a latecomer. */
function StageClock({ context: { view, skew, hosting }, table, onOpen }: ClockProps) {
  const playing = table.status === "playing";
  const seconds = useSecondsTo(playing ? view.progress.ends_at : null, skew);
  const knocking = hosting && latecomersIn(view).length > 0;
  const name = playing
    ? t("tournament:play.clock", { time: clockText(seconds) })
    : t("tournament:tabs.standings");
  return (
    <button
      type="button"
      className={styles.clock}
      data-urgent={playing && seconds <= HURRY_SECONDS}
      data-knocking={knocking}
      aria-label={knocking ? `${name}. ${t("tournament:late.knock")}` : name}
      onClick={onOpen}
    >
      <Icon name={PODIUM} size={playing ? 16 : 22} />
      {playing && clockText(seconds)}
    </button>
  );
}
