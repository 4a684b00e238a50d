export const SHAPES = ["circle", "triangle", "cross", "square", "star"] as const;
export type Shape = (typeof SHAPES)[number];

export const PICK_TWO = 2;
export const PICK_THREE = 5;

/** There is one object for each name, so cards are compared with `===`. */
export interface Card {
  readonly name: string;
  /** Null for a Whot. */
  readonly shape: Shape | null;
  readonly number: number;
  readonly score: number;
  /** The shape's place in `SHAPES`, and 5 for a Whot. */
  readonly suit: number;
  /** Below `CARD_IDS`, so that a bot can keep a fact about each card in an array. */
  readonly id: number;
}

export const CARD_IDS = 76;

export const WHOT: Card = { name: "whot", shape: null, number: 20, score: 20, suit: 5, id: 75 };

const CARDS = new Map([[WHOT.name, WHOT]]);

function card(shape: Shape, number: number): Card {
  const name = `${shape}-${number}`;
  // A star counts double.
  const score = shape === "star" ? number * 2 : number;
  const suit = SHAPES.indexOf(shape);
  const made = CARDS.get(name) ?? { name, shape, number, score, suit, id: suit * 15 + number };
  CARDS.set(name, made);
  return made;
}

const STANDARD: Record<Shape, number[]> = {
  circle: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14],
  triangle: [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14],
  cross: [1, 2, 3, 5, 7, 10, 11, 13, 14],
  square: [1, 2, 3, 5, 7, 10, 11, 13, 14],
  star: [1, 2, 3, 4, 5, 7, 8],
};
const UNIFORM = [1, 2, 3, 5, 7, 8, 10, 11, 12, 13, 14];

/** Each deck in its order before a shuffle, without the Whots that end it. */
export const DECKS = {
  standard: SHAPES.flatMap((shape) => STANDARD[shape].map((number) => card(shape, number))),
  uniform: SHAPES.flatMap((shape) => UNIFORM.map((number) => card(shape, number))),
};

export function cardNamed(name: string): Card | undefined {
  return CARDS.get(name);
}
