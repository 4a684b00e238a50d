import { type CSSProperties, memo } from "react";
import { useIncoming } from "../table/motion";
import { Icon } from "../ui/Icon";
import { PlayingCard } from "./PlayingCard";
import styles from "./Slot.module.css";
import type { Mark } from "./traces";

const ICONS = { look: "eye", swap: "swap", new: "plus", miss: "close", picked: "check" } as const;
export const ROW = 4;

interface Props {
  index: number;
  /** How many slots its hand has. */
  among: number;
  place: string;
  label: string;
  /** The key that taps it. */
  shortcut: string | undefined;
  filled: boolean;
  face: string | null;
  /** Held up for a moment, so drawn larger. */
  lifted: boolean;
  /** A move can be aimed at it. */
  target: boolean;
  /** The first of two. */
  picked: boolean;
  /** A snap of it is on its way. */
  snapped: boolean;
  /** What has just happened to it. */
  mark: Mark | null;
  onTap(place: string): void;
}

/** The four that were dealt lie in a row, and the rest below. Past eight, that row is drawn smaller. */
function spotOf(index: number, among: number) {
  const below = index >= ROW;
  const fit = below ? Math.min(1, ROW / (among - ROW)) : 1;
  const style = { "--column": below ? index - ROW : index, "--row": Number(below), "--fit": fit };
  return { style: style as CSSProperties, "data-squeezed": fit < 1 };
}

export const Slot = memo(function Slot(props: Props) {
  const { index, among, place, label, shortcut, filled, face, lifted, target, picked, snapped, mark, onTap } =
    props;
  const awaited = useIncoming(place) > 0;
  const spot = spotOf(index, among);
  const badge = picked ? "picked" : face && mark === "look" ? null : mark;
  const marker = badge && (
    // On a face it sits in the corner: a new key draws it afresh there, with no layout shift.
    <span key={face ? "corner" : "middle"} className={styles.mark} data-mark={badge}>
      <Icon name={ICONS[badge]} size="75%" />
    </span>
  );
  if (!filled) {
    return (
      <span className={styles.slot} {...spot} data-place={place}>
        <span className={styles.bed} data-anchor data-bare>
          {marker}
        </span>
      </span>
    );
  }
  return (
    <button
      type="button"
      className={styles.slot}
      {...spot}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={!target && !lifted}
      aria-pressed={picked || undefined}
      aria-busy={snapped || undefined}
      data-place={place}
      data-target={target}
      data-lifted={lifted}
      onClick={() => onTap(place)}
    >
      <span className={styles.bed} data-anchor data-bare={awaited}>
        <span className={styles.body} data-marked={mark}>
          <PlayingCard card={face} />
          {marker}
        </span>
      </span>
    </button>
  );
});
