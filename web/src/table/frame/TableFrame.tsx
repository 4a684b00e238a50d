import {
  type ReactNode,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { useLoaded } from "../../browser/onDemand";
import { t } from "../../locales";
import type { Connection } from "../../net/connection";
import { usePreload } from "../../ui/deferred";
import { Names } from "../../ui/Name";
import { EXTRAS } from "../deferred";
import type { GameScreen } from "../game";
import { Announcer } from "../log/Ticker";
import { useLog } from "../log/useLog";
import { FastForward, SkipDeal } from "../pace/FastForward";
import { Tempo, tempoOf } from "../pace/tempo";
import { useAutoDraw } from "../pace/useAutoDraw";
import { useKeepLastMatch } from "../result/lastMatch";
import { isOut } from "../result/out";
import type { ReplayLink, Sequel } from "../result/sequel";
import { speaker } from "../sound/speaker";
import { useSounds } from "../sound/useSounds";
import { useRevealed } from "../useRevealed";
import { Bar } from "./Bar";
import type { MenuItem } from "./Menu";
import styles from "./TableFrame.module.css";
import { usePause } from "./usePause";

interface Props {
  connection: Connection;
  screen: GameScreen;
  /** The page's own additions to the menu. */
  items?: MenuItem[];
  /** One more button for the bar. */
  button?: ReactNode;
  /** It takes the place of the ticker. */
  bulletin?: ReactNode;
  /** A line under the table, such as why someone is watching. */
  note?: ReactNode;
  /** A lesson's coach. It stands in place of the bar, and of the result. */
  coach?: ReactNode;
  replayLink?: ReplayLink;
  sequel?: Sequel;
  /** Begin a new match at once. It is offered to someone who has been knocked out. */
  onRestart?(): void;
  /** Go, but keep the seat. */
  onStepAway?(): void;
  onLeave(): void;
  /** Leaving gives nothing up, so it needs no second thought. */
  keepsSeat?: boolean;
}

/** All that surrounds a round: the cloth, the bar, the log, the sounds and the result. */
export function TableFrame(props: Props) {
  const {
    connection,
    screen,
    items = [],
    button,
    note,
    coach,
    replayLink,
    sequel,
    onRestart,
    onStepAway,
    onLeave,
    keepsSeat,
  } = props;
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { table, round, you } = snapshot;
  const extras = usePreload(EXTRAS);
  usePreload(screen.sheet);
  const stopped = Boolean(table?.pause?.begun);
  useLoaded(round?.outcome || stopped ? EXTRAS : undefined);
  const tempo = tempoOf(table?.settings ?? {});
  const [skippedIn, setSkippedIn] = useState<number>();
  const shown = useRevealed(table?.rounds ?? 0, round?.outcome ? screen.revealMs(round) * tempo : null);
  const revealing = Boolean(round?.outcome) && !shown && skippedIn !== table?.rounds;
  const revealed = Boolean(round?.outcome) && !revealing && extras !== undefined;
  const [hiddenIn, setHiddenIn] = useState<number | null>(null);
  const log = useLog(connection, screen.narration);
  const matchOver = Boolean(table?.match.champions?.length);
  const wonRound = round?.seat != null && Boolean(round.outcome?.winners.includes(round.seat));
  // The whole table celebrates a match.
  const won = wonRound || matchOver;
  // A result that was there before the page, as after a reload, has had its moment.
  const [staleIn] = useState(round?.outcome ? table?.rounds : null);
  const moment = revealed && staleIn !== table?.rounds;
  useSounds(connection, screen, moment ? (won ? "win" : "end") : null);

  useKeepLastMatch(table);
  const covered = usePause(connection, snapshot);
  const autoDraw = useAutoDraw(connection, snapshot, screen, tempo, covered || Boolean(coach));
  const skipDeal = useCallback(() => {
    speaker.hush();
    void connection.send({ type: "looked" });
  }, [connection]);

  // The button that dealt or resumed has gone, so the keyboard starts again from the table.
  const floor = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!revealed && !stopped && document.activeElement === document.body)
      floor.current?.focus({ preventScroll: true });
  }, [revealed, stopped]);

  const members = table?.members;
  const names = useMemo(() => members?.map(({ name }) => name) ?? [], [members]);

  if (!table || !round) return null;

  const hidden = hiddenIn === table.rounds;
  const aside = revealed && !hidden && !coach;
  const restart: MenuItem[] =
    onRestart && isOut(table, you)
      ? [{ label: t("frame:result.restart"), icon: "again", onPick: onRestart }]
      : [];
  const dealt = { ...snapshot, table, round };
  return (
    <Names value={names}>
      <div
        className={styles.room}
        data-game={table.settings.game}
        data-peeking={Boolean(coach) || (revealed && hidden)}
      >
        {coach ?? (
          <Bar
            connection={connection}
            snapshot={dealt}
            screen={screen}
            floor={floor}
            log={log}
            revealed={revealed}
            items={[...items, ...restart]}
            button={button}
            bulletin={props.bulletin}
            autoDraw={autoDraw}
            replayLink={replayLink}
            onShowResult={revealed && hidden ? () => setHiddenIn(null) : undefined}
            onStepAway={onStepAway}
            onLeave={onLeave}
            keepsSeat={keepsSeat}
          />
        )}
        <Announcer log={log} />
        {extras && <extras.Attention round={round} />}
        <main ref={floor} tabIndex={-1} className={styles.floor}>
          {extras && <extras.Paused connection={connection} table={table} you={you} />}
          <div className={styles.stage} data-quick data-aside={aside} inert={stopped || (aside && matchOver)}>
            <Tempo value={tempo}>
              <SkipDeal value={coach ? null : skipDeal}>
                <screen.Table
                  connection={connection}
                  snapshot={dealt}
                  aside={aside}
                  drawing={autoDraw?.due}
                />
              </SkipDeal>
            </Tempo>
          </div>
          {revealing && !coach && <FastForward onSkip={() => setSkippedIn(table.rounds)} />}
          {aside && (
            <extras.Result
              narration={screen.narration}
              connection={connection}
              table={table}
              you={you}
              replayLink={replayLink}
              sequel={sequel}
              onRestart={onRestart}
              onHide={() => setHiddenIn(table.rounds)}
            />
          )}
        </main>
        {!aside && note}
        {moment && won && (
          <extras.Confetti key={String(matchOver)} shapes={screen.confetti} showers={matchOver ? 3 : 1} />
        )}
      </div>
    </Names>
  );
}
