import { type FocusEvent, type RefObject, useEffect, useRef } from "react";

const cardsIn = (hand: HTMLElement | null) => [...(hand?.querySelectorAll<HTMLElement>("button") ?? [])];
const firstStop = (hand: HTMLElement | null) => cardsIn(hand).find((card) => card.tabIndex === 0);
/** No control has the focus: it is on the page, or on something that the hand lies in. */
const adrift = (hand: HTMLElement | null) => Boolean(hand && document.activeElement?.contains(hand));

/**
 * The hand takes the focus at each `deal`, once its cards are drawn. Arrow keys move along it, from anywhere
 * on the table, and when the focused card leaves, its neighbour takes the focus. It comes back to the hand
 * from the buttons that go when the player stops `choosing`.
 */
export function useHandKeys(hand: RefObject<HTMLElement | null>, deal: number | null, choosing: boolean) {
  const focused = useRef<{ card: HTMLElement; index: number } | null>(null);

  useEffect(() => {
    // A phone would show the focus as if a card had been chosen.
    if (deal === null || matchMedia("(pointer: coarse)").matches) return;
    if (adrift(hand.current)) firstStop(hand.current)?.focus({ preventScroll: true });
  }, [hand, deal]);

  useEffect(() => {
    const last = focused.current;
    if (!last || last.card.isConnected) return;
    // A Whot can leave while its dialog is still closing.
    if (document.activeElement?.closest("dialog")) return;
    focused.current = null;
    if (!adrift(hand.current)) return;
    const cards = cardsIn(hand.current);
    cards[Math.min(last.index, cards.length - 1)]?.focus({ preventScroll: true });
  });

  useEffect(() => {
    if (!choosing && adrift(hand.current)) focused.current?.card.focus({ preventScroll: true });
  }, [hand, choosing]);

  useEffect(() => {
    function walk(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const target = event.target as HTMLElement;
      if (!adrift(hand.current) && !hand.current?.closest("[data-over]")?.contains(target)) return;
      const cards = cardsIn(hand.current);
      const at = cards.indexOf(target);
      const moves = {
        ArrowLeft: at - 1,
        ArrowUp: at - 1,
        ArrowRight: at + 1,
        ArrowDown: at + 1,
        Home: 0,
        End: -1,
      };
      const to = moves[event.key as keyof typeof moves] as number | undefined;
      if (to === undefined) return;
      event.preventDefault();
      const enters = at < 0 && event.key.startsWith("Arrow");
      (enters ? firstStop(hand.current) : cards[(to + cards.length) % cards.length])?.focus();
    }
    document.addEventListener("keydown", walk);
    return () => document.removeEventListener("keydown", walk);
  }, [hand]);

  return ({ target }: FocusEvent<HTMLElement>) => {
    focused.current = { card: target, index: Math.max(0, cardsIn(hand.current).indexOf(target)) };
  };
}
