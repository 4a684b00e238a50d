/** A play of several cards, put together one card at a time. It is always part of some legal move. */

export interface Play {
  move: string;
  /** In the order in which they are laid. */
  cards: string[];
}

export interface Choice {
  /** The chosen cards, as they would be laid. */
  cards: string[];
  /** Plays them. There is none while they lack a card to go first. */
  move: string | undefined;
  /** The card that they lack. */
  lacks: string | undefined;
  /** The cards that can be in the play, chosen or not. */
  open: ReadonlySet<string>;
  /** The picks that put another of them on top, if another can be. */
  turned: string[] | undefined;
}

/** The cards of a move, which are none unless it is a play. */
export function cardsOf(move: string): string[] {
  const [, verb, ...words] = move.split(" ");
  if (verb !== "play") return [];
  return words[0] === "whot" ? ["whot"] : words;
}

const topOf = ({ cards }: Play) => cards.at(-1) as string;

/** `picks` are in the order of tapping. The last ends on top, unless it has to go first. */
export function readChoice(plays: readonly Play[], picks: readonly string[]): Choice {
  const within = plays.filter(({ cards }) => picks.every((card) => cards.includes(card)));
  const when = (card = "") => picks.indexOf(card);
  const exact = within
    .filter(({ cards }) => cards.length === picks.length)
    .sort((a, b) => when(topOf(b)) - when(topOf(a)) || when(a.cards[0]) - when(b.cards[0]));
  const [play] = exact;
  const next = play && picks.find((card) => card !== topOf(play) && exact.some((one) => topOf(one) === card));
  return {
    cards: play?.cards ?? [...picks],
    move: play?.move,
    lacks: play || !picks.length ? undefined : within[0]?.cards[0],
    open: new Set(within.flatMap(({ cards }) => cards)),
    turned: next ? [...picks.filter((card) => card !== next), next] : undefined,
  };
}

export const hasPartner = (plays: readonly Play[], card: string) =>
  plays.some(({ cards }) => cards.length > 1 && cards.includes(card));
