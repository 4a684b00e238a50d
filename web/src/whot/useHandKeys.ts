import { type FocusEvent, type KeyboardEvent, type RefObject, useEffect, useRef } from "react";

const cardsIn = (hand: HTMLElement | null) => [...(hand?.querySelectorAll<HTMLElement>("button") ?? [])];

/** Arrow keys move along the hand, and when the focused card leaves, its neighbour takes the focus. */
export function useHandKeys(hand: RefObject<HTMLElement | null>) {
  const focused = useRef<{ card: HTMLElement; index: number } | null>(null);

  useEffect(() => {
    const last = focused.current;
    if (!last || last.card.isConnected) return;
    // A Whot can leave while its dialog is still closing.
    if (document.activeElement?.closest("dialog")) return;
    focused.current = null;
    if (document.activeElement !== document.body) return;
    const cards = cardsIn(hand.current);
    (cards[Math.min(last.index, cards.length - 1)] ?? hand.current)?.focus({ preventScroll: true });
  });

  return {
    onFocus({ target }: FocusEvent<HTMLElement>) {
      focused.current = { card: target, index: Math.max(0, cardsIn(hand.current).indexOf(target)) };
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const cards = cardsIn(hand.current);
      const at = cards.indexOf(event.target as HTMLElement);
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
      cards[(to + cards.length) % cards.length]?.focus({ preventScroll: true });
    },
  };
}
