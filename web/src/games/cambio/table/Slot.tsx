import { type CSSProperties, memo } from "react";
import { useIncoming } from "../../../table/motion/Flights";
import { Icon } from "../../../ui/Icon";
import { PlayingCard } from "../art/PlayingCard";
import type { Spot } from "./handLayout";
import styles from "./Slot.module.css";
import type { Mark } from "./traces";

const ICONS = {
  look: "eye",
  known: "eye",
  swap: "swap",
  new: "plus",
  miss: "close",
  picked: "check",
} as const;

interface Props extends Spot {
  /** The width from which its card is scaled. */
  widest: number;
  place: string;
  label: string;
  /** Shown on its back, where the order of the cards is not plain to see. */
  number: number | undefined;
  /** The key that taps it. */
  shortcut: string | undefined;
  filled: boolean;
  face: string | null;
  /** The verb of the move that can be aimed at it. */
  means: string | null;
  /** It stands back, so that the cards to be tapped stand out. */
  dimmed: boolean;
  /** The first of two. */
  picked: boolean;
  /** A snap of it is on its way. */
  snapped: boolean;
  /** What has just happened to it. */
  mark: Mark | null;
  /** Left out where the card is too small to be a control. */
  onTap?(place: string): void;
}

/** It is placed and sized by transforms, so a hand that grows shifts no layout. */
export const Slot = memo(function Slot(props: Props) {
  const { x, y, width, height, card, shift = 0, widest, place, label, shortcut, filled, face } = props;
  const { number, means, dimmed, picked, snapped, mark, onTap } = props;
  const awaited = useIncoming(place) > 0;
  const badge = picked ? "picked" : face && mark === "look" ? null : mark;
  const margin = (width - card) / 2;
  const slot = {
    className: styles.slot,
    style: {
      "--card-w": `${widest}px`,
      width,
      height,
      transform: `translate(${x}px, ${y}px)`,
    } as CSSProperties,
    "data-place": place,
    "data-target": filled && means !== null,
  };
  const bed = (
    <span
      className={styles.bed}
      style={{
        transform: `translate(${margin + shift}px, ${Math.min(margin, 2 + card * 0.02)}px) scale(${card / widest})`,
      }}
      data-anchor
      data-bare={awaited || !filled}
    >
      <span
        className={styles.body}
        data-marked={mark}
        data-filled={filled}
        data-dimmed={dimmed}
        data-lifted={Boolean(face) && mark === "look"}
      >
        {filled && <PlayingCard card={face} width={card} />}
        {filled && number && !face && <span className={styles.number} data-number={number} />}
        {badge && (
          // On a face it sits in the corner: a new key draws it afresh there, with no layout shift.
          <span key={face ? "corner" : "middle"} className={styles.mark} data-mark={badge}>
            <Icon name={ICONS[badge]} size="75%" />
          </span>
        )}
      </span>
    </span>
  );
  if (!filled) return <span {...slot}>{bed}</span>;
  if (!onTap) {
    return (
      <span {...slot} role="img" aria-label={label}>
        {bed}
      </span>
    );
  }
  return (
    <button
      type="button"
      {...slot}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={means === null}
      aria-pressed={picked || undefined}
      aria-busy={snapped || undefined}
      data-means={means}
      onClick={() => onTap(place)}
    >
      {bed}
    </button>
  );
});
