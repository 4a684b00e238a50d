import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Room } from "../Room";
import type { GameScreen } from "../screen";
import { Coach } from "./Coach";
import styles from "./Lesson.module.css";
import { Pointer } from "./Pointer";
import { ScriptedTable } from "./ScriptedTable";
import type { Frame, Step } from "./script";
import { t } from "./text";

export interface GuideProps {
  /** The learner has left the lesson. */
  onDone(): void;
  /** The learner has finished, and wants a real game. Without it, `onDone` is called. */
  onPlay?(): void;
}

interface Props extends GuideProps {
  screen: GameScreen;
  frames: readonly Frame[];
  steps: readonly Step[];
}

/** The real table, playing a prepared round, with the coach below it. */
export function Lesson({ screen, frames, steps, onDone, onPlay = onDone }: Props) {
  const [connection] = useState(() => new ScriptedTable(frames, steps, onPlay));
  const progress = useSyncExternalStore(connection.subscribe, connection.progress);
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => connection.open(), [connection]);

  const { say, tap, show } = steps[progress.at] as Step;
  const targets = progress.task === "watch" ? undefined : (tap ?? show);
  return (
    <div className={styles.lesson} data-game={connection.snapshot().table?.settings.game}>
      <div ref={table} className={styles.table}>
        <Room connection={connection} screen={screen} onLeave={onDone} />
      </div>
      <div className={styles.shelf}>
        <Coach
          sentence={t(say)}
          progress={progress}
          steps={steps.length}
          onNext={connection.next}
          onPlay={onPlay}
          onLeave={onDone}
        />
      </div>
      {targets && <Pointer key={progress.at} table={table} targets={targets} tap={Boolean(tap)} />}
    </div>
  );
}
