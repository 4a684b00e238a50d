import { useRef } from "react";
import { useSize } from "../ui/useSize";
import { inHandOrder } from "./cards";
import styles from "./Hand.module.css";
import { HandCard } from "./HandCard";
import { layOutHand } from "./handLayout";
import { t } from "./text";
import { useHandKeys } from "./useHandKeys";

interface Props {
  seat: number;
  cards: readonly string[];
  /** The cards that can be played now. */
  playable: ReadonlySet<string>;
  yourTurn: boolean;
  /** The card that has been chosen, until the table answers. */
  chosen: string | undefined;
  onPick(card: string): void;
}

export function Hand({ seat, cards, playable, yourTurn, chosen, onPick }: Props) {
  const box = useRef<HTMLFieldSetElement>(null);
  const size = useSize(box);
  const keys = useHandKeys(box);
  const sorted = inHandOrder(cards);
  const layout = size && layOutHand(sorted.length, size);

  return (
    <fieldset
      ref={box}
      className={styles.hand}
      aria-label={t("whot:yourHand")}
      data-place={seat}
      tabIndex={-1}
      {...keys}
    >
      {layout?.spots.map((spot, index) => {
        const card = sorted[index] as string;
        // Only Whots come in copies.
        const copy = index - sorted.indexOf(card);
        const later = sorted.lastIndexOf(card) - index;
        return (
          <HandCard
            key={`${card} ${copy}`}
            card={card}
            seat={seat}
            laterCopies={later}
            chosen={card === chosen && !later}
            // Tab stops at the cards that can be played. The arrow keys reach them all.
            tabStop={playable.size ? playable.has(card) : index === 0}
            spot={spot}
            width={layout.cardWidth}
            state={playable.has(card) ? "playable" : yourTurn ? "unplayable" : "waiting"}
            onPick={() => onPick(card)}
          />
        );
      })}
    </fieldset>
  );
}
