import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { t } from "../../locales";
import { Pointer } from "../coach/Pointer";
import { TableFrame } from "../frame/TableFrame";
import type { GameScreen } from "../game";
import styles from "./Lesson.module.css";
import { LessonBar } from "./LessonBar";
import { ScriptedTable } from "./ScriptedTable";
import type { Script } from "./script";

interface Props {
  screen: GameScreen;
  script: Script;
  /** The learner has left the lesson. */
  onDone(): void;
  /** The learner has finished, and wants a real game. */
  onPlay(): void;
  /** For the button that says so, where it does not deal. */
  playLabel?: string;
}

/** The real table, playing a prepared round, with the coach in place of its bar. */
export function Lesson({ screen, script, onDone, onPlay, playLabel = t("lesson:play") }: Props) {
  const [connection] = useState(() => new ScriptedTable(script));
  const progress = useSyncExternalStore(connection.subscribe, connection.progress);
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => connection.open(), [connection]);

  const { say, tap } = progress.step;
  const coach = (
    <div className={styles.shelf}>
      <LessonBar
        sentence={t(say)}
        progress={progress}
        steps={script.steps.length}
        onNext={connection.next}
        playLabel={playLabel}
        onPlay={onPlay}
        onLeave={onDone}
      />
    </div>
  );
  return (
    <div ref={table}>
      <TableFrame connection={connection} screen={screen} coach={coach} onLeave={onDone} />
      {tap && progress.task === "move" && <Pointer key={progress.at} table={table} targets={tap} />}
    </div>
  );
}
