import { useState, useSyncExternalStore } from "react";
import type { Connection } from "../net/connection";
import { Button } from "../ui/Button";
import styles from "./Room.module.css";
import { Result } from "./result/Result";
import { useRevealed } from "./result/useRevealed";
import { Bar } from "./room/Bar";
import { OfflineBanner } from "./room/OfflineBanner";
import { t } from "./room/text";
import type { GameScreen } from "./screen";

interface Props {
  connection: Connection;
  screen: GameScreen;
  onLeave(): void;
}

/** All that surrounds a round: the cloth, the bar and the result. */
export function Room({ connection, screen, onLeave }: Props) {
  const snapshot = useSyncExternalStore(connection.subscribe, () => connection.snapshot());
  const { table, round, you, online } = snapshot;
  const revealed = useRevealed(table?.rounds ?? 0, round?.outcome ? screen.revealMs(round) : null);
  const [hiddenIn, setHiddenIn] = useState<number | null>(null);
  if (!table || !round) return null;

  const hidden = hiddenIn === table.rounds;
  return (
    <div className={styles.room} data-game={table.settings.game}>
      <Bar game={screen.name} table={table} you={you} watching={round.seat === null} onLeave={onLeave} />
      <main className={styles.floor}>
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
      {!online && <OfflineBanner />}
    </div>
  );
}
