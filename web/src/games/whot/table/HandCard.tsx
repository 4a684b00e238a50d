import type { CSSProperties } from "react";
import { useIncoming } from "../../../table/motion/Flights";
import { WhotCard } from "../art/WhotCard";
import { cardName } from "../cards";
import styles from "./HandCard.module.css";
import type { Spot } from "./handLayout";
import { useDragUp } from "./useDragUp";

interface Props {
  card: string;
  seat: number;
  /** How many copies of it come after it in the hand. The last copy is the last to land. */
  laterCopies: number;
  chosen: boolean;
  tabStop: boolean;
  spot: Spot;
  width: number;
  state: "playable" | "unplayable" | "waiting";
  onPick(): void;
}

/** The button is the part that no other card can cover. The rest of the face takes its own taps too. */
export function HandCard({ card, seat, laterCopies, chosen, tabStop, spot, width, state, onPick }: Props) {
  const { offset, handlers } = useDragUp(onPick, state === "playable", chosen);
  const landed = useIncoming(String(seat), card) <= laterCopies;
  const style = {
    "--card-w": `${width}px`,
    width: spot.width,
    height: spot.height,
    transform: offset
      ? `translate(${spot.x + offset.x}px, ${spot.y + offset.y}px)`
      : `translate(${spot.x}px, ${spot.y}px) rotate(${spot.degrees}deg)`,
  } as CSSProperties;

  return (
    <button
      type="button"
      className={styles.button}
      style={style}
      aria-label={cardName(card)}
      aria-disabled={state !== "playable"}
      tabIndex={tabStop ? 0 : -1}
      data-landed={landed}
      data-chosen={chosen}
      data-card={card}
      data-state={state}
      data-dragged={offset !== null}
      {...handlers}
    >
      <WhotCard card={card} className={styles.card} />
    </button>
  );
}
