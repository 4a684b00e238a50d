import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../ui/Icon";
import type { BoardProps } from "../game";
import { t } from "../text";
import styles from "./Seat.module.css";

interface Props {
  board: BoardProps;
  seat: number;
  /** What stands under the name until the round has a score. */
  tally: string;
  badge?: string;
  /** Where events say that the hand is, if it is one place. */
  place?: string;
  /** The least of each card's width that must show. Above 1, cards lie apart. */
  showing: number;
  /** An `<li>` for each card. */
  children: ReactNode[];
}

/** A player's name, and their cards as large as there is room for. */
export function Seat({ board, seat, tally, badge, place, showing, children }: Props) {
  const { replay, step, frame, names } = board;
  const outcome = step === replay.frames.length - 1 ? replay.outcome : null;
  const won = Boolean(outcome?.winners.includes(seat));
  const moved = frame.move?.startsWith(`${seat} `) ?? false;
  const count = Math.max(1, children.length);
  const widthIn = (rows: number) =>
    `min(${100 / rows / 1.4}cqh - 3px, ${98 / (1 + (Math.ceil(count / rows) - 1) * showing + Math.max(0, showing - 1))}cqw)`;
  const sizes = { "--showing": showing, "--card-w": `min(130px, max(${[1, 2, 3, 4].map(widthIn).join()}))` };
  return (
    <section className={styles.seat} aria-label={names[seat]} data-lit={outcome ? won : moved} data-won={won}>
      <div className={styles.inside}>
        <div className={styles.plate}>
          <bdi>{names[seat]}</bdi>
          <span className={styles.tally}>
            {won && (
              <span role="img" aria-label={t("replay:winner")}>
                <Icon name="crown" size="1.2em" />
              </span>
            )}
            {outcome ? t("replay:points", { count: outcome.scores[seat] }) : tally}
          </span>
          {badge && <span className={styles.badge}>{badge}</span>}
        </div>
        <div className={styles.room}>
          <ul className={styles.hand} style={sizes as CSSProperties} data-place={place}>
            {children}
          </ul>
        </div>
      </div>
    </section>
  );
}
