import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Connection } from "../net/connection";
import { Button } from "../ui/Button";
import { Hint } from "./coach/Hint";
import { aloneWithBots } from "./coach/useHint";
import { Announcer } from "./log/Announcer";
import { useLog } from "./log/useLog";
import styles from "./Room.module.css";
import { Confetti } from "./result/Confetti";
import { Result } from "./result/Result";
import { isOut } from "./result/standings";
import { useRevealed } from "./result/useRevealed";
import { Bar } from "./room/Bar";
import { Hurry } from "./room/Hurry";
import type { MenuItem } from "./room/Menu";
import { OfflineBanner } from "./room/OfflineBanner";
import { t } from "./room/text";
import type { GameScreen } from "./screen";
import { useSounds } from "./sound/useSounds";

interface Props {
  connection: Connection;
  screen: GameScreen;
  /** The page's own additions to the menu. */
  items?: MenuItem[];
  /** One more button for the bar. */
  button?: ReactNode;
  /** The address of a finished round's replay. */
  replayUrl?(id: string): string;
  /** Begin a new match at once. It is offered to someone who has been knocked out. */
  onRestart?(): void;
  /** Go, but keep the seat. */
  onStepAway?(): void;
  onLeave(): void;
}

/** All that surrounds a round: the cloth, the bar, the log, the sounds and the result. */
export function Room(props: Props) {
  const { connection, screen, items = [], button, replayUrl, onRestart, onStepAway, onLeave } = props;
  const snapshot = useSyncExternalStore(connection.subscribe, () => connection.snapshot());
  const { table, round, you, online, roundAt } = snapshot;
  const revealed = useRevealed(table?.rounds ?? 0, round?.outcome ? screen.revealMs(round) : null);
  const [hiddenIn, setHiddenIn] = useState<number | null>(null);
  const log = useLog(connection, screen.telling);
  const matchOver = Boolean(table?.match.champions?.length);
  const wonRound = round?.seat != null && Boolean(round.outcome?.winners.includes(round.seat));
  // The whole table celebrates a match.
  const won = wonRound || matchOver;
  // A result that was there before the page, as after a reload, has had its moment.
  const [staleIn] = useState(round?.outcome ? table?.rounds : null);
  const moment = revealed && staleIn !== table?.rounds;
  useSounds(connection, screen.telling, moment ? (won ? "win" : "end") : null);

  // The button that dealt has gone, so the keyboard starts again from the table.
  const floor = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!revealed && document.activeElement === document.body) floor.current?.focus({ preventScroll: true });
  }, [revealed]);

  if (!table || !round) return null;

  const hidden = hiddenIn === table.rounds;
  const coached = Boolean(connection.hint) && aloneWithBots(table, you);
  const restart: MenuItem[] =
    onRestart && isOut(table, you)
      ? [{ label: t("room:result.restart"), icon: "again", onPick: onRestart }]
      : [];
  return (
    <div className={styles.room} data-game={table.settings.game} data-peeking={revealed && hidden}>
      <Bar
        screen={screen}
        table={table}
        you={you}
        watching={round.seat === null}
        log={log}
        items={[...items, ...restart]}
        hint={
          coached && (
            <Hint connection={connection} screen={screen} table={table} round={round} floor={floor} />
          )
        }
        button={button}
        replayUrl={replayUrl}
        onStepAway={onStepAway}
        onLeave={onLeave}
      >
        {online && <Hurry connection={connection} table={table} round={round} roundAt={roundAt} />}
      </Bar>
      <Announcer log={log} />
      <main ref={floor} tabIndex={-1} className={styles.floor}>
        <div
          className={styles.stage}
          data-aside={revealed && !hidden && !screen.makesRoom}
          inert={revealed && !hidden && matchOver}
        >
          <screen.Table connection={connection} snapshot={{ ...snapshot, table, round }} />
        </div>
        {revealed && !hidden && (
          <Result
            connection={connection}
            table={table}
            you={you}
            replayUrl={replayUrl}
            onRestart={onRestart}
            onHide={() => setHiddenIn(table.rounds)}
          />
        )}
        {revealed && hidden && (
          <Button
            variant="primary"
            icon="trophy"
            className={styles.show}
            autoFocus
            onClick={() => setHiddenIn(null)}
          >
            {t("room:result.show")}
          </Button>
        )}
      </main>
      {moment && won && (
        <Confetti key={String(matchOver)} shapes={screen.confetti} showers={matchOver ? 3 : 1} />
      )}
      {!online && <OfflineBanner />}
    </div>
  );
}
