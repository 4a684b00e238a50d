import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { t } from "../../locales";
import { Dialog } from "../../ui/Dialog";
import styles from "./Explanation.module.css";
import { type Study, seatOf } from "./study";
import { chanceOf, judge, percentOf, type Try } from "./verdict";

interface Props {
  study: Study;
  /** Left out for someone who has only asked for the answer. */
  tried?: Try;
  /** It names the coach's move, and gives the reason. */
  revealed: boolean;
  onClose(): void;
  /** Buttons. */
  children?: ReactNode;
}

/** What the coach makes of a try, beside the move that was played and its own. */
export function Explanation({ study, tried, revealed, onClose, children }: Props) {
  const { puzzle, coaching, error } = study;
  const { played, advice } = puzzle;
  const { audience, name } = seatOf(study);
  const verdict = tried === undefined ? "answer" : judge(tried, puzzle, error);
  const weighed = (move: Try) => ({
    move: coaching.instruct(move, audience),
    chance: chanceOf(move, puzzle),
  });

  // The button that asked for the answer has gone, and the answer is what to read next.
  const answer = useRef<HTMLDivElement>(null);
  const wasRevealed = useRef(revealed);
  useEffect(() => {
    if (revealed && !wasRevealed.current) answer.current?.focus();
  }, [revealed]);

  return (
    <Dialog title={t(`replay:puzzle.titles.${verdict}`)} className={styles.dialog} onClose={onClose}>
      <p className={styles.verdict}>{t(`replay:puzzle.verdicts.${verdict}`, { name })}</p>
      <div className={styles.moves}>
        <p className={styles.heading}>{t("replay:puzzle.chances")}</p>
        <Row kind="played" who={t("replay:puzzle.played", { name })} {...weighed(played)} />
        {tried !== undefined && verdict !== "played" && verdict !== "best" && (
          <Row kind="try" who={t("replay:puzzle.yours")} {...weighed(tried)} />
        )}
        <div ref={answer} tabIndex={-1} className={styles.answer}>
          <Row
            kind="coach"
            who={t("replay:puzzle.coach")}
            {...weighed(advice.move)}
            {...(revealed ? {} : { move: t("replay:puzzle.secret") })}
          />
          {revealed && <p className={styles.reason}>{coaching.explain(advice, audience)}</p>}
        </div>
      </div>
      <p className={styles.small}>{t("replay:puzzle.estimates", { points: Math.round(error * 100) })}</p>
      {children && <div className={styles.buttons}>{children}</div>}
    </Dialog>
  );
}

interface RowProps {
  kind: "played" | "try" | "coach";
  who: string;
  move: string;
  chance: number | undefined;
}

function Row({ kind, who, move, chance }: RowProps) {
  return (
    <p className={styles.row} data-kind={kind} style={{ "--chance": chance ?? 0 } as CSSProperties}>
      <span>
        <b>{who}:</b> {move}
      </span>{" "}
      <strong>{chance === undefined ? "–" : `${percentOf(chance)}%`}</strong>
    </p>
  );
}
