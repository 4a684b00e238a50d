import { t } from "../../locales";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useFit } from "../../ui/useFit";
import styles from "./PuzzleScreen.module.css";
import { type Study, seatOf } from "./study";

interface Props {
  study: Study;
  onLog(): void;
  onAnswer(): void;
  onLeave(): void;
}

/** It is as high as a table's own bar, so the table is laid out as it was in play. */
export function PuzzleBar({ study, onLog, onAnswer, onLeave }: Props) {
  const { puzzle, coaching } = study;
  const { audience, name } = seatOf(study);
  const played = coaching.instruct(puzzle.played, audience);
  const box = useFit<HTMLDivElement>(played);
  const named = (label: string) => ({ "aria-label": label, title: label });
  return (
    <header className={styles.bar}>
      <h1 className="visually-hidden">{t("replay:puzzle.find")}</h1>
      <Button variant="quiet" icon="back" {...named(t("replay:puzzle.back"))} onClick={onLeave} />
      <div ref={box} role="note" className={styles.task}>
        <p>
          <strong>{t("replay:puzzle.seat", { name })}</strong> {t("replay:puzzle.task", { move: played })}{" "}
          {Object.keys(puzzle.remembered).length > 0 && (
            <small>
              <Icon name="eye" size="1.2em" /> {t("replay:puzzle.remembered")}
            </small>
          )}
        </p>
      </div>
      <Button variant="quiet" icon="log" {...named(t("log:title"))} onClick={onLog} />
      <Button variant="quiet" icon="bulb" {...named(t("replay:puzzle.answer"))} onClick={onAnswer} />
    </header>
  );
}
