import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Connection } from "../net/connection";
import { Button } from "../ui/Button";
import { Announcer } from "./log/Announcer";
import { useLog } from "./log/useLog";
import styles from "./Room.module.css";
import { Confetti } from "./result/Confetti";
import { Result } from "./result/Result";
import { useRevealed } from "./result/useRevealed";
import { Bar } from "./room/Bar";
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
  onLeave(): void;
}

/** All that surrounds a round: the cloth, the bar, the log, the sounds and the result. */
export function Room({ connection, screen, items = [], button, onLeave }: Props) {
  const snapshot = useSyncExternalStore(connection.subscribe, () => connection.snapshot());
  const { table, round, you, online } = snapshot;
  const revealed = useRevealed(table?.rounds ?? 0, round?.outcome ? screen.revealMs(round) : null);
  const [hiddenIn, setHiddenIn] = useState<number | null>(null);
  const log = useLog(connection, screen.telling);
  const won = round?.seat != null && Boolean(round.outcome?.winners.includes(round.seat));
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
  return (
    <div className={styles.room} data-game={table.settings.game} data-peeking={revealed && hidden}>
      <Bar
        screen={screen}
        table={table}
        you={you}
        watching={round.seat === null}
        log={log}
        items={items}
        button={button}
        onLeave={onLeave}
      />
      <Announcer log={log} />
      <main ref={floor} tabIndex={-1} className={styles.floor}>
        <div className={styles.stage} data-aside={revealed && !hidden}>
          <screen.Table connection={connection} snapshot={{ ...snapshot, table, round }} />
        </div>
        {revealed && !hidden && (
          <Result connection={connection} table={table} you={you} onHide={() => setHiddenIn(table.rounds)} />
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
      {moment && won && <Confetti shapes={screen.confetti} />}
      {!online && <OfflineBanner />}
    </div>
  );
}
