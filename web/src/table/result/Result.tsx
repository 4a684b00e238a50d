import { useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { t } from "../../locales";
import { useSize } from "../../ui/useSize";
import { audienceOf, type Narration } from "../narration";
import { TableMark } from "../shuffle/Mark";
import { Actions, type ActionsProps } from "./Actions";
import finale from "./Finale.module.css";
import { isOut } from "./out";
import { Champions } from "./Podium";
import { RecapOffer } from "./RecapOffer";
import styles from "./Result.module.css";
import { Scoreboard } from "./Scoreboard";
import { standings } from "./standings";
import { handicaps, verdict } from "./verdict";
import { Winners } from "./Winners";

/** The end of a round is a sheet beside the table. The end of a match takes the whole floor. */
export function Result({ narration, ...props }: ActionsProps & { narration: Narration }) {
  const { connection, table, you, sequel } = props;
  const { round, story = [] } = connection.snapshot();
  const lines = standings(table);
  const over = lines.some((line) => line.champion);
  const { watching, watch } = table.members.find(({ id }) => id === you) ?? {};
  const watcher = !watch && table.settings.match === "knockout" ? "youWait" : "youWatch";
  const dealtIn = watching === false && you !== null && !table.seats.includes(you);
  const part = isOut(table, you) ? "youAreOut" : watching ? watcher : dealtIn ? "youAreNext" : null;
  const why = round && narration.ending?.(round, audienceOf({ table, round }), story);
  const news = [why, verdict(table), handicaps(table, "new")].filter(Boolean).join(" ");
  const sheet = useRef<HTMLElement>(null);
  const headline = useId();

  // The sheet takes the focus, not its button: a key meant for the last move must not deal again.
  useEffect(() => {
    if (!document.activeElement?.closest("dialog")) sheet.current?.focus({ preventScroll: true });
  }, []);

  // A sheet across the foot of the table is as tall as its words, and the table makes just that much room.
  const size = useSize(sheet);
  useLayoutEffect(() => {
    const floor = sheet.current?.parentElement;
    if (!floor || !size || over || size.width < floor.clientWidth) return;
    floor.style.setProperty("--result", (size.height / floor.clientHeight).toFixed(3));
    return () => void floor.style.removeProperty("--result");
  }, [size, over]);

  // The scores are a stop for Tab only where there is something to scroll.
  const scores = useRef<HTMLDivElement>(null);
  const room = useSize(scores);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => setScrolls((scores.current?.scrollHeight ?? 0) > (room?.height ?? Infinity) + 1));

  return (
    <section
      ref={sheet}
      tabIndex={-1}
      className={over ? finale.finale : styles.result}
      aria-label={t("frame:result.title")}
      aria-describedby={`${headline} ${headline}-news`}
    >
      {over ? (
        <Champions id={headline} lines={lines} you={you} />
      ) : (
        <Winners
          id={headline}
          winners={lines.flatMap(({ member, wonLast }) =>
            (sequel?.headline?.winners.includes(member.id) ?? wonLast) ? member : [],
          )}
          text={sequel?.headline?.text}
          you={you}
        />
      )}
      <div className={styles.details}>
        <div ref={scores} className={styles.scores} tabIndex={scrolls ? 0 : undefined}>
          <p id={`${headline}-news`} className={styles.news}>
            {news} {part && !over && <b>{t(`frame:match.${part}`)}</b>}
          </p>
          {sequel?.note}
          {sequel?.summary ?? <Scoreboard table={table} you={you} compact />}
        </div>
        <Actions {...props} />
      </div>
      {over && <RecapOffer table={table} small />}
      <TableMark className={over ? styles.finalMark : styles.mark} />
    </section>
  );
}
