import { type Card, cardNamed, SHAPES, type Shape, WHOT } from "./cards";

/** There is one object for each text, so moves are compared with `===`. */
export interface Move {
  /** `0 play circle-7`, `0 play whot star`, `0 draw`, `0 last-card`, or the clock's `0 forget`. */
  readonly text: string;
  /** Null for the clock's move. */
  readonly seat: number | null;
  readonly verb: string;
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

const NOTATION = /^(\d) (?:(draw|last-card|forget)|play (?:(\w+-\d+)|whot (\w+)))$/;
const MOVES = new Map<string, Move>();
const PLAYS: Map<Card, Move[]>[] = [];

export function readMove(text: string): Move {
  const known = MOVES.get(text);
  if (known) return known;
  const [, seat, verb = "play", name = "", named] = NOTATION.exec(text) ?? [];
  const shape = SHAPES.find((one) => one === named) ?? null;
  const card = shape ? WHOT : (cardNamed(name) ?? null);
  if (verb === "play" && !card)
    throw new RefusalError("bad-move", `${JSON.stringify(text)} is no Whot move.`);
  const move = { text, seat: verb === "forget" ? null : Number(seat), verb, card, shape };
  MOVES.set(text, move);
  return move;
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
