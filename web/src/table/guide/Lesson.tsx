import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Room } from "../Room";
import type { GameScreen } from "../screen";
import { Coach } from "./Coach";
import styles from "./Lesson.module.css";
import { Pointer } from "./Pointer";
import { ScriptedTable } from "./ScriptedTable";
import type { Script } from "./script";
import { t } from "./text";

export interface GuideProps {
  /** The learner has left the lesson. */
  onDone(): void;
  /** The learner has finished, and wants a real game. Without it, `onDone` is called. */
  onPlay?(): void;
}

interface Props extends GuideProps {
  screen: GameScreen;
  script: Script;
}

/** The real table, playing a prepared round, with the coach in place of its bar. */
export function Lesson({ screen, script, onDone, onPlay = onDone }: Props) {
  const [connection] = useState(() => new ScriptedTable(script));
  const progress = useSyncExternalStore(connection.subscribe, connection.progress);
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => connection.open(), [connection]);

  const { say, tap } = progress.step;
  const coach = (
    <div className={styles.shelf}>
      <Coach
        sentence={t(say)}
        progress={progress}
        steps={script.steps.length}
        onNext={connection.next}
        onPlay={onPlay}
        onLeave={onDone}
      />
    </div>
  );
  return (
    <div ref={table}>
      <Room connection={connection} screen={screen} coach={coach} onLeave={onDone} />
      {tap && progress.task === "move" && <Pointer key={progress.at} table={table} targets={tap} />}
    </div>
  );
}
