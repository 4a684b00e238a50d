import { useEffect, useRef } from "react";
import { t } from "../../locales";
import { Button } from "../../ui/Button";
import { useFit } from "../../ui/useFit";
import { SoundButton } from "../sound/SoundButton";
import styles from "./LessonBar.module.css";
import type { Progress } from "./ScriptedTable";

interface Props {
  sentence: string;
  progress: Progress;
  /** How many steps the lesson has. */
  steps: number;
  playLabel: string;
  onNext(): void;
  onPlay(): void;
  onLeave(): void;
}

export function LessonBar({
  sentence,
  progress: { at, task, slips },
  steps,
  playLabel,
  onNext,
  onPlay,
  onLeave,
}: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (task === "read" || task === "done") button.current?.focus({ preventScroll: true });
  }, [task]);
  const words = useFit<HTMLDivElement>(`${sentence} ${task} ${slips}`);

  return (
    <aside className={styles.coach} aria-label={t("lesson:coach")} data-task={task}>
      <CoachFace className={styles.face} />
      <div ref={words} className={styles.words} aria-live="polite" aria-atomic="true">
        {/* A new element each time: it is read out afresh, and no text moves in place. */}
        <p key={`${at} ${task} ${slips}`} data-slipped={slips > 0}>
          {slips > 0 && <strong>{t("lesson:notYet")} </strong>}
          {task === "watch" ? t("lesson:watch") : sentence}
        </p>
      </div>
      {task === "read" && (
        <Button ref={button} variant="primary" className={styles.action} onClick={onNext}>
          {t("lesson:next")}
        </Button>
      )}
      {task === "done" && (
        <Button ref={button} variant="primary" className={styles.action} onClick={onPlay}>
          {playLabel}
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
        aria-label={t("lesson:leave")}
        title={t("lesson:leave")}
        onClick={onLeave}
      />
      <div
        className={styles.progress}
        role="progressbar"
        aria-label={t("lesson:progress")}
        aria-valuemax={steps}
        aria-valuenow={at + 1}
        style={{ transform: `scaleX(${(at + 1) / steps})` }}
      />
    </aside>
  );
}

/** The coach: a playing card with a smile. */
function CoachFace({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 40 50" className={className} aria-hidden="true">
      <g transform="rotate(-7 20 25)">
        <rect x="3" y="3" width="34" height="44" rx="7" fill="var(--maroon)" />
        <rect x="6" y="6" width="28" height="38" rx="4.5" fill="var(--gold)" />
        <g fill="#f0805f">
          <circle cx="11" cy="28" r="3" />
          <circle cx="29" cy="28" r="3" />
        </g>
        <path
          d="M14.5 19v3M25.5 19v3M15 29c2 5 8 5 10 0"
          fill="none"
          stroke="var(--ink)"
          strokeWidth="2.8"
          strokeLinecap="round"
        />
      </g>
    </svg>
  );
}
