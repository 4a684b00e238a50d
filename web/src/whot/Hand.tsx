import { useRef } from "react";
import { inHandOrder } from "./cards";
import styles from "./Hand.module.css";
import { HandCard } from "./HandCard";
import { layOutHand } from "./handLayout";
import { t } from "./text";
import { useSize } from "./useSize";

interface Props {
  seat: number;
  cards: readonly string[];
  /** The cards that can be played now. */
  playable: ReadonlySet<string>;
  yourTurn: boolean;
  onPick(card: string): void;
}

export function Hand({ seat, cards, playable, yourTurn, onPick }: Props) {
  const box = useRef<HTMLFieldSetElement>(null);
  const size = useSize(box);
  const sorted = inHandOrder(cards);
  const layout = size && layOutHand(sorted.length, size);

  return (
    <fieldset ref={box} className={styles.hand} aria-label={t("whot:yourHand")} data-place={seat}>
      {layout?.spots.map((spot, index) => {
        const card = sorted[index] as string;
        // Only Whots come in copies.
        const copy = index - sorted.indexOf(card);
        return (
          <HandCard
            key={`${card} ${copy}`}
            card={card}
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
