import { useEffect, useRef } from "react";
import { Button } from "../../ui/Button";
import { useFit } from "../../ui/useFit";
import { SoundButton } from "../sound/SoundButton";
import styles from "./Coach.module.css";
import { CoachFace } from "./CoachFace";
import type { Progress } from "./ScriptedTable";
import { t } from "./text";

interface Props {
  sentence: string;
  progress: Progress;
  /** How many steps the lesson has. */
  steps: number;
  onNext(): void;
  onPlay(): void;
  onLeave(): void;
}

export function Coach({ sentence, progress: { at, task, slips }, steps, onNext, onPlay, onLeave }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (task === "read" || task === "done") button.current?.focus({ preventScroll: true });
  }, [task]);
  const words = useFit<HTMLDivElement>(`${sentence} ${task} ${slips}`);

  return (
    <aside className={styles.coach} aria-label={t("guide:coach")} data-task={task}>
      <CoachFace className={styles.face} />
      <div ref={words} className={styles.words} aria-live="polite" aria-atomic="true">
        {/* A new element each time: it is read out afresh, and no text moves in place. */}
        <p key={`${at} ${task} ${slips}`} data-slipped={slips > 0}>
          {slips > 0 && <strong>{t("guide:notYet")} </strong>}
          {task === "watch" ? t("guide:watch") : sentence}
        </p>
      </div>
      {task === "read" && (
        <Button ref={button} variant="primary" className={styles.action} onClick={onNext}>
          {t("guide:next")}
        </Button>
      )}
      {task === "done" && (
        <Button ref={button} variant="primary" className={styles.action} onClick={onPlay}>
          {t("guide:play")}
        </Button>
      )}
      {(task === "move" || task === "watch") && (
        <span className={styles.sound}>
          <SoundButton />
        </span>
      )}
      <Button
        variant="quiet"
        icon="close"
        className={styles.leave}
        aria-label={t("guide:leave")}
        title={t("guide:leave")}
        onClick={onLeave}
      />
      <div
        className={styles.progress}
        role="progressbar"
        aria-label={t("guide:progress")}
        aria-valuemax={steps}
        aria-valuenow={at + 1}
        style={{ transform: `scaleX(${(at + 1) / steps})` }}
      />
    </aside>
  );
}
