import { useEffect, useRef } from "react";
import { t } from "../../../locales";
import { useSize } from "../../../ui/useSize";
import { inHandOrder } from "../cards";
import styles from "./Hand.module.css";
import { HandCard } from "./HandCard";
import { layOutHand } from "./handLayout";
import type { Chooser } from "./useChoice";
import { useHandKeys } from "./useHandKeys";
import { useHeldStill } from "./useHeldStill";

interface Props {
  seat: number;
  cards: readonly string[];
  /** The cards that can be played now, alone or first of several. */
  playable: ReadonlySet<string>;
  chooser: Chooser;
  yourTurn: boolean;
  /** Counts the rounds. */
  deal: number;
  /** The cards that have been played, until the table answers. */
  leaving: readonly string[];
  onPick(card: string, thrown: boolean): void;
}

export function Hand({ seat, cards, playable, chooser, yourTurn, deal, leaving, onPick }: Props) {
  const { open, choosing, cards: chosen } = chooser;
  const box = useRef<HTMLFieldSetElement>(null);
  const size = useSize(box);
  const onFocus = useHandKeys(box, size && deal, choosing);
  const { shown, lifted, hold } = useHeldStill(cards, choosing ? new Set(chosen) : playable);
  const sorted = inHandOrder(shown);
  const layout = size && layOutHand(sorted.length, size);
  const scrolls = Boolean(size && layout && layout.width > size.width + 0.5);

  // A turn starts with something to play in view.
  const wanted = scrolls ? layout?.spots[sorted.findIndex((card) => playable.has(card))]?.x : undefined;
  useEffect(() => {
    if (wanted !== undefined) box.current?.scrollTo({ left: wanted - box.current.clientWidth / 2 });
  }, [wanted]);

  function stateOf(card: string) {
    if (!open.has(card)) return yourTurn ? "unplayable" : "waiting";
    return playable.has(card) || chooser.move || chosen.includes(card) ? "playable" : "follows";
  }

  function partOf(card: string) {
    if (!chosen.includes(card)) return chooser.takes(card) ? "free" : undefined;
    return chosen.length > 1 && chooser.move && card === chosen.at(-1) ? "top" : "chosen";
  }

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
            leaving={leaving.includes(card) && !later}
            part={partOf(card)}
            // Tab stops at the cards that can be played. The arrow keys reach them all.
            tabStop={open.size ? open.has(card) : index === 0}
            spot={lifted.has(card) ? { ...spot, y: spot.y - layout.lift } : spot}
            width={layout.cardWidth}
            state={stateOf(card)}
            onPick={(thrown) => onPick(card, thrown)}
          />
        );
      })}
    </fieldset>
  );
}
