import { type CSSProperties, useRef } from "react";
import { t } from "../../../locales";
import type { TableView } from "../../../net/messages";
import { type Size, useSize } from "../../../ui/useSize";
import { WhotCard } from "../art/WhotCard";
import { cardName, inHandOrder } from "../cards";
import { Player } from "./Player";
import styles from "./Showdown.module.css";

interface Props {
  table: TableView;
  hands: readonly (readonly string[])[];
  /** The top of the pile, which is the card that an empty hand went out on. */
  top: string;
}

/** Every hand, laid open when the round is over. */
export function Showdown({ table, hands, top }: Props) {
  return (
    <ul className={styles.showdown} aria-label={t("whot:showdown")} data-many={hands.length > 3}>
      {[...hands.entries()].map(([seat, hand]) => (
        <li key={seat} className={styles.seat} data-out={!hand.length}>
          <div className={styles.who}>
            <Player table={table} seat={seat} active={false} />
            <span>{hand.length ? t("whot:cards", { count: hand.length }) : t("whot:wentOut")}</span>
          </div>
          <ShownHand cards={hand.length ? hand : [top]} />
        </li>
      ))}
    </ul>
  );
}

/** Cards laid face up for all to read. */
function ShownHand({ cards }: { cards: readonly string[] }) {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const sorted = inHandOrder(cards);
  const layout = size && layOutReveal(sorted.length, size);
  return (
    <div ref={box} className={styles.hand} role="img" aria-label={sorted.map(cardName).join(", ")}>
      {layout?.spots.map(({ x, y }, index) => (
        <span
          key={`${x} ${y}`}
          style={
            { "--card-w": `${layout.cardWidth}px`, transform: `translate(${x}px, ${y}px)` } as CSSProperties
          }
        >
          <WhotCard card={sorted[index]} />
        </span>
      ))}
    </div>
  );
}

const TALL = 1.4;
const WIDEST = 150;
/** The corner that holds the number and the shape, in card widths. */
const CORNER = { width: 0.38, height: 0.56 };

/** Lays a whole hand out to be read: as large as leaves every card's corner in view. */
function layOutReveal(count: number, box: Size) {
  const widthIn = (rows: number) =>
    Math.min(
      WIDEST,
      box.width / (1 + (Math.ceil(count / rows) - 1) * CORNER.width),
      box.height / (TALL + (rows - 1) * CORNER.height),
    );
  const rows = [1, 2, 3, 4].reduce((best, next) => (widthIn(next) > widthIn(best) * 1.15 ? next : best));
  const cardWidth = widthIn(rows);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 1.06, (box.width - cardWidth) / Math.max(1, perRow - 1));
  const left = (box.width - cardWidth - step * (perRow - 1)) / 2;
  const spots = Array.from({ length: count }, (_, index) => ({
    x: left + (index % perRow) * step,
    y: Math.floor(index / perRow) * cardWidth * CORNER.height,
  }));
  return { cardWidth, spots };
}
