import type { CSSProperties } from "react";
import { Icon } from "../ui/Icon";
import { PlayingCard } from "./PlayingCard";
import styles from "./Slot.module.css";
import type { Mark } from "./traces";

const ICONS = { look: "eye", swap: "swap", new: "plus", miss: "close", picked: "check" } as const;

interface Props {
  index: number;
  place: string;
  label: string;
  filled: boolean;
  face: string | null;
  /** Held up for a moment, so drawn larger. */
  lifted: boolean;
  /** A move can be aimed at it. */
  target: boolean;
  /** The first of two. */
  picked: boolean;
  /** What has just happened to it. */
  mark: Mark | null;
  onTap(place: string): void;
}

/** Column and row: a square of four, then the flanks. */
const SPOTS = [
  [1, 0],
  [2, 0],
  [1, 1],
  [2, 1],
  [3, 0],
  [3, 1],
  [0, 0],
  [0, 1],
] as const;
/** Only gives take a hand past eight. Those cards lie across the joins, so that no other moves. */
const JOINS = [2.5, 0.5, 1.5, -0.25, 3.25] as const;

export function Slot({ index, place, label, filled, face, lifted, target, picked, mark, onTap }: Props) {
  const [column, row] = SPOTS[index] ?? [JOINS[(index - SPOTS.length) % JOINS.length], 0.5];
  const spot = { "--column": column, "--row": row } as CSSProperties;
  const badge = picked ? "picked" : face && mark === "look" ? null : mark;
  const marker = badge && (
    // On a face it sits in the corner: a new key draws it afresh there, with no layout shift.
    <span key={face ? "corner" : "middle"} className={styles.mark} data-mark={badge}>
      <Icon name={ICONS[badge]} size="75%" />
    </span>
  );
  if (!filled) {
    return (
      <span className={styles.slot} style={spot} data-place={place}>
        <span className={styles.gap}>{marker}</span>
      </span>
    );
  }
  return (
    <button
      type="button"
      className={styles.slot}
      style={spot}
      aria-label={label}
      aria-disabled={!target && !lifted}
      aria-pressed={picked || undefined}
      data-place={place}
      data-target={target}
      data-lifted={lifted}
      data-extra={index >= SPOTS.length}
      onClick={() => onTap(place)}
    >
      <span className={styles.body}>
        <PlayingCard card={face} />
        {marker}
      </span>
    </button>
  );
}
