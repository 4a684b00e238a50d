import { useEffect, useRef } from "react";
import { t } from "../../../locales";
import { useSize } from "../../../ui/useSize";
import { inHandOrder } from "../cards";
import styles from "./Hand.module.css";
import { HandCard } from "./HandCard";
import { layOutHand } from "./handLayout";
import { useHandKeys } from "./useHandKeys";
import { useHeldStill } from "./useHeldStill";

interface Props {
  seat: number;
  cards: readonly string[];
  /** The cards that can be played now. */
  playable: ReadonlySet<string>;
  yourTurn: boolean;
  /** Counts the rounds. */
  deal: number;
  /** The card that has been chosen, until the table answers. */
  chosen: string | undefined;
  onPick(card: string): void;
}

export function Hand({ seat, cards, playable, yourTurn, deal, chosen, onPick }: Props) {
  const box = useRef<HTMLFieldSetElement>(null);
  const size = useSize(box);
  const onFocus = useHandKeys(box, size && deal);
  const { shown, lifted, hold } = useHeldStill(cards, playable);
  const sorted = inHandOrder(shown);
  const layout = size && layOutHand(sorted.length, size);
  const scrolls = Boolean(size && layout && layout.width > size.width + 0.5);

  // A turn starts with something to play in view.
  const wanted = scrolls ? layout?.spots[sorted.findIndex((card) => playable.has(card))]?.x : undefined;
  useEffect(() => {
    if (wanted !== undefined) box.current?.scrollTo({ left: wanted - box.current.clientWidth / 2 });
  }, [wanted]);

  return (
    <fieldset
      ref={box}
      className={styles.hand}
      aria-label={t("whot:yourHand")}
      data-place={seat}
      data-scrolls={scrolls}
      onFocus={onFocus}
      onPointerDown={hold}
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
            spot={lifted.has(card) ? { ...spot, y: spot.y - layout.lift } : spot}
            width={layout.cardWidth}
            state={playable.has(card) ? "playable" : yourTurn ? "unplayable" : "waiting"}
            onPick={() => onPick(card)}
          />
        );
      })}
    </fieldset>
  );
}
