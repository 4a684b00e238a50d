import type { CSSProperties } from "react";
import { useIncoming } from "../../../table/motion/Flights";
import { Icon } from "../../../ui/Icon";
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
  /** It has been played, and waits for the table's answer. */
  leaving: boolean;
  /** Its part in a play of several cards, if a tap chooses it or puts it back. */
  part: "free" | "chosen" | "top" | undefined;
  tabStop: boolean;
  spot: Spot;
  width: number;
  /** One that `follows` can be played only after another of its number. */
  state: "playable" | "follows" | "unplayable" | "waiting";
  onPick(thrown: boolean): void;
}

/** The button is the part that no other card can cover. The rest of the face takes its own taps too. */
export function HandCard(props: Props) {
  const { card, seat, laterCopies, leaving, part, tabStop, spot, width, state, onPick } = props;
  const live = state === "playable" || state === "follows";
  const chosen = part && part !== "free";
  const { offset, handlers } = useDragUp(onPick, live, leaving);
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
      aria-disabled={!live}
      aria-pressed={chosen}
      tabIndex={tabStop ? 0 : -1}
      data-landed={landed}
      data-chosen={leaving}
      data-card={card}
      data-state={state}
      data-dragged={offset !== null}
      {...handlers}
    >
      <WhotCard card={card} className={styles.card} />
      {chosen && (
        <span className={styles.mark} data-part={part}>
          <Icon name={part === "top" ? "crown" : "check"} size="72%" weight={3} />
        </span>
      )}
    </button>
  );
}
