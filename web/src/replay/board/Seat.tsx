import { type CSSProperties, type ReactNode, useRef } from "react";
import { t } from "../../locales";
import type { BoardProps } from "../../table/game";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { type Size, useSize } from "../../ui/useSize";
import styles from "./Seat.module.css";

interface Props {
  board: BoardProps;
  seat: number;
  /** What stands under the name until the round has a score. */
  tally: string;
  /** The number in `tally`, for a seat with no room for words. */
  points?: number;
  badge?: string;
  /** Where events say that the hand is, if it is one place. */
  place?: string;
  /** The least of each card's width that must show. Above 1, cards lie apart. */
  showing: number;
  /** Lays the cards in two rows of this many, where each `<li>` picks its own cell. */
  columns?: number;
  /** An `<li>` for each card. */
  children: ReactNode[];
}

const WIDEST = 130;
const TARGET = 44;
/** Under this width, a square's plate gives its points as a bare number. */
const NARROW = 170;

/** The widest that `count` cards can be in the room, over any of these numbers of rows. */
function cardWidth({ width, height }: Size, count: number, showing: number, choices: number[]): number {
  const widthIn = (rows: number) => {
    const across = 1 + (Math.ceil(count / rows) - 1) * showing + Math.max(0, showing - 1);
    return Math.min(height / rows / 1.4 - 3, (0.98 * width) / across);
  };
  return Math.min(WIDEST, Math.max(1, ...choices.map(widthIn)));
}

/** A player's name, and their cards as large as there is room for. */
export function Seat({ board, seat, tally, points, badge, place, showing, columns, children }: Props) {
  const { replay, step, frame, names } = board;
  const outcome = step === replay.frames.length - 1 ? replay.outcome : null;
  const won = Boolean(outcome?.winners.includes(seat));
  const moved = frame.move?.startsWith(`${seat} `) ?? false;
  const [whole, room] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const [outer, inner] = [useSize(whole), useSize(room)];
  const low = outer !== null && outer.height <= 104 && outer.width >= 300;
  const narrow = Boolean(columns) && outer !== null && outer.width < NARROW;
  const words = outcome ? t("replay:points", { count: outcome.scores[seat] }) : tally;
  const count = columns ? 2 * columns : Math.max(1, children.length);
  const width = inner ? cardWidth(inner, count, showing, columns ? [2] : [1, 2, 3, 4]) : 1;
  // Each card gets a finger's width, unless that would take a row for which there is no height.
  const rows = inner ? Math.ceil(count / Math.floor(inner.width / TARGET)) : 0;
  const tappable = inner !== null && (columns ? rows <= 2 : rows * (width * 1.4 + 3) <= inner.height + 3);
  const sizes = { "--showing": showing, "--card-w": `${width}px` };
  return (
    <section
      ref={whole}
      data-low={low}
      className={styles.seat}
      aria-label={names[seat]}
      data-lit={outcome ? won : moved}
      data-won={won}
    >
      <div className={styles.inside}>
        <div className={styles.plate}>
          <Name name={names[seat] ?? ""} />
          <span className={styles.tally}>
            {won && (
              <span role="img" aria-label={t("replay:winner")}>
                <Icon name="crown" size="1.2em" />
              </span>
            )}
            {narrow ? (
              <span role="img" aria-label={words}>
                {outcome?.scores[seat] ?? points}
              </span>
            ) : (
              words
            )}
          </span>
          {badge && <span className={styles.badge}>{badge}</span>}
        </div>
        <div ref={room} className={styles.room}>
          <ul
            className={styles.hand}
            style={sizes as CSSProperties}
            data-place={place}
            data-grid={Boolean(columns)}
            data-apart={showing > 1 && tappable}
          >
            {children}
          </ul>
        </div>
      </div>
    </section>
  );
}
