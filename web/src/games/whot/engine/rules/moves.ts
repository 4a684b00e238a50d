import { type Card, cardNamed, SHAPES, type Shape, WHOT } from "./cards";

/** There is one object for each text, so moves are compared with `===`. */
export interface Move {
  /** `0 play circle-7`, `0 play whot star`, `0 draw`, `0 last-card`, or the clock's `0 forget`. */
  readonly text: string;
  /** Null for the clock's move. */
  readonly seat: number | null;
  readonly verb: string;
  /** In the order in which they are laid. There are several only under `decking`. */
  readonly cards: readonly Card[];
  /** The first of them. */
  readonly card: Card | null;
  readonly shape: Shape | null;
}

/** Something that cannot be done, with a stable `code` and a `reason` that a player can read. */
export class RefusalError extends Error {
  constructor(
    readonly code: string,
    readonly reason: string,
  ) {
    super(reason);
  }
}

const NOTATION = /^(\d) (?:(draw|last-card|forget)|play (?:whot (\w+)|((?!whot\b)\S+(?: \S+)*)))$/;
const MOVES = new Map<string, Move>();
const PLAYS: Map<Card, Move[]>[] = [];

/** The cards between a play's first and last are put in the deck's order, so each play has one spelling. */
export function readMove(written: string): Move {
  const known = MOVES.get(written);
  if (known) return known;
  const [, seat, verb = "play", named, names] = NOTATION.exec(written) ?? [];
  const shape = SHAPES.find((one) => one === named) ?? null;
  const cards = shape ? [WHOT] : (names?.split(" ").map(readCard) ?? []);
  if (verb === "play" && !cards.length) {
    throw new RefusalError("bad-move", `${JSON.stringify(written)} is no Whot move.`);
  }
  cards.splice(1, cards.length - 2, ...cards.slice(1, -1).sort((a, b) => a.id - b.id));
  const text = names ? spelled(Number(seat), cards) : written;
  const mover = verb === "forget" ? null : Number(seat);
  const move = MOVES.get(text) ?? { text, seat: mover, verb, cards, card: cards[0] ?? null, shape };
  MOVES.set(text, move).set(written, move);
  return move;
}

export function readCard(name: string): Card {
  const card = cardNamed(name);
  if (!card) throw new RefusalError("bad-card", `${JSON.stringify(name)} is no Whot card.`);
  return card;
}

function spelled(seat: number, cards: readonly Card[]): string {
  return `${seat} play ${cards.map((card) => card.name).join(" ")}`;
}

/** The ways to play a card: one, or for a Whot one for each shape. Kept, because a search asks often. */
export function plays(seat: number, card: Card): readonly Move[] {
  PLAYS[seat] ??= new Map();
  let ways = PLAYS[seat].get(card);
  if (!ways) {
    const endings = card === WHOT ? SHAPES.map((shape) => `whot ${shape}`) : [card.name];
    ways = endings.map((ending) => readMove(`${seat} play ${ending}`));
    PLAYS[seat].set(card, ways);
  }
  return ways;
}

/** The ways to play more of a card's number after it: any of them on top, and any of the rest between. */
export function decks(seat: number, first: Card, hand: readonly Card[]): Move[] {
  const partners = hand.filter((card) => card.number === first.number && card !== first);
  return partners.flatMap((last) => {
    const others = partners.filter((card) => card !== last);
    return partners
      .flatMap((_, count) => combinations(others, count))
      .map((between) => readMove(spelled(seat, [first, ...between, last])));
  });
}

function combinations<T>(items: readonly T[], count: number): T[][] {
  if (!count) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}
