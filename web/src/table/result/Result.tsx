import { useEffect, useId, useRef } from "react";
import { t } from "../room/text";
import { TableMark } from "../shuffle/TableMark";
import { Actions, type ActionsProps } from "./Actions";
import { Champions } from "./Champions";
import finale from "./Finale.module.css";
import styles from "./Result.module.css";
import { Scoreboard } from "./Scoreboard";
import { isOut, standings } from "./standings";
import { verdict } from "./verdict";
import { Winners } from "./Winners";

/** The end of a round is a sheet beside the table. The end of a match takes the whole floor. */
export function Result(props: ActionsProps) {
  const { table, you } = props;
  const lines = standings(table);
  const over = lines.some((line) => line.champion);
  const watching = table.members.some((member) => member.id === you && member.watching);
  const dealtIn = !watching && you !== null && !table.seats.includes(you);
  const part = isOut(table, you) ? "youAreOut" : watching ? "youWatch" : dealtIn ? "youAreNext" : null;
  const news = verdict(table);
  const sheet = useRef<HTMLElement>(null);
  const headline = useId();

  // The sheet takes the focus, not its button: a key meant for the last move must not deal again.
  useEffect(() => sheet.current?.focus({ preventScroll: true }), []);

  return (
    <section
      ref={sheet}
      tabIndex={-1}
      className={over ? finale.finale : styles.result}
      aria-label={t("room:result.title")}
      aria-describedby={`${headline} ${headline}-news`}
    >
      {over ? (
        <Champions id={headline} lines={lines} you={you} />
      ) : (
        <Winners
          id={headline}
          winners={lines.flatMap((line) => (line.wonLast ? line.member : []))}
          you={you}
        />
      )}
      <div className={styles.details}>
        <p id={`${headline}-news`} className={styles.news}>
          {news} {part && !over && <b>{t(`room:match.${part}`)}</b>}
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, by keyboard too */}
        <div className={styles.scores} tabIndex={0}>
          <Scoreboard table={table} you={you} compact />
        </div>
        <Actions {...props} />
      </div>
      <TableMark className={over ? styles.finalMark : styles.mark} />
    </section>
  );
}
