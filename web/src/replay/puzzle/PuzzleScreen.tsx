import { type RefObject, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { t } from "../../locales";
import type { Record } from "../../net/messages";
import { Pointer } from "../../table/coach/Pointer";
import { TableFrame } from "../../table/frame/TableFrame";
import type { GameReplay, GameScreen } from "../../table/game";
import { Log } from "../../table/log/Log";
import { rulesSummary } from "../../table/options/rules";
import { RulesSheet } from "../../table/sheet/RulesSheet";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useBack } from "../../ui/useBack";
import { Explanation } from "./Explanation";
import { PuzzleBar } from "./PuzzleBar";
import styles from "./PuzzleScreen.module.css";
import { PuzzleTable } from "./PuzzleTable";
import { type Study, seatOf } from "./study";
import { judge, solves } from "./verdict";

interface Props {
  screen: GameScreen;
  game: GameReplay;
  record: Pick<Record, "game" | "rules">;
  study: Study;
  /** Given if the round has a later puzzle. */
  onNext?(): void;
  onLeave(): void;
}

/** The real table, from the seat of a player who is about to make a mistake. */
export function PuzzleScreen({ screen, game, record, study, onNext, onLeave }: Props) {
  const { puzzle, coaching, names, error } = study;
  const { round, remembered, advice } = puzzle;
  const [connection] = useState(
    () => new PuzzleTable(record, names, game.remember?.(round, remembered) ?? round),
  );
  const [targets] = useState(() => coaching.targets(advice.move, round));
  const tried = useSyncExternalStore(connection.subscribe, connection.tried);
  const [dialog, setDialog] = useState<"answer" | "log" | "rules" | null>(null);
  const [asked, setAsked] = useState(false);
  const table = useRef<HTMLDivElement>(null);
  useBack(onLeave);
  useEscape(table, connection.reset, onLeave);

  const explaining = tried !== undefined || dialog === "answer";
  const revealed = asked || (tried !== undefined && solves(judge(tried, puzzle, error)));
  const shut = () => setDialog(null);

  function tryAgain() {
    shut();
    connection.reset();
  }

  function showAnswer() {
    setAsked(true);
    setDialog("answer");
  }

  const bar = (
    <PuzzleBar study={study} onLog={() => setDialog("log")} onAnswer={showAnswer} onLeave={onLeave} />
  );
  return (
    <>
      <div ref={table}>
        <TableFrame connection={connection} screen={screen} coach={bar} onLeave={onLeave} />
      </div>
      {asked && !explaining && !dialog && <Pointer table={table} targets={targets} />}
      {explaining && (
        <Explanation study={study} tried={tried} revealed={revealed} onClose={tryAgain}>
          <Button
            variant={revealed ? "secondary" : "primary"}
            data-autofocus={!revealed || undefined}
            onClick={tryAgain}
          >
            {t(tried === undefined ? "replay:puzzle.table" : "replay:puzzle.again")}
          </Button>
          {!revealed && <Button onClick={showAnswer}>{t("replay:puzzle.answer")}</Button>}
          <Button
            variant={revealed && !onNext ? "primary" : "secondary"}
            data-autofocus={(revealed && !onNext) || undefined}
            onClick={onLeave}
          >
            {t("replay:puzzle.back")}
          </Button>
          {onNext && (
            <Button
              variant={revealed ? "primary" : "secondary"}
              data-autofocus={revealed || undefined}
              onClick={onNext}
            >
              {t("replay:puzzle.next")}
            </Button>
          )}
        </Explanation>
      )}
      {dialog === "log" && (
        <Dialog title={t("log:title")} long onClose={shut}>
          <Button icon="book" className={styles.rules} onClick={() => setDialog("rules")}>
            {t("replay:rules", { rules: rulesSummary(screen, record.rules ?? {}) })}
          </Button>
          <Log log={logOf(study, screen)} />
        </Dialog>
      )}
      {dialog === "rules" && <RulesSheet game={screen} rules={record.rules} onClose={shut} />}
    </>
  );
}

function logOf(study: Study, { narration }: GameScreen) {
  const { audience } = seatOf(study);
  return study.puzzle.story
    .flatMap(({ step, events }) => narration.lines(events, audience).map((line) => ({ ...line, move: step })))
    .map((line, id) => ({ ...line, id }));
}

/** Escape undoes one thing at a time: a dialog, then the cards that are chosen, and then the puzzle. */
function useEscape(table: RefObject<HTMLElement | null>, putBack: () => void, leave: () => void): void {
  useEffect(() => {
    function press({ key, repeat }: KeyboardEvent) {
      if (key !== "Escape" || repeat || document.querySelector("dialog[open]")) return;
      if (table.current?.querySelector("fieldset [aria-pressed=true]")) putBack();
      else leave();
    }
    // Before the table's own handler, which may put the cards back.
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, [table, putBack, leave]);
}
