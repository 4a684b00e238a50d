import { t } from "../../locales";

export const SHAPES = ["circle", "triangle", "cross", "square", "star"] as const;
export type Shape = (typeof SHAPES)[number];

export interface Face {
  shape: Shape | "whot";
  number: number;
}

/** Reads a card as the server writes it: `circle-7`, or `whot`. */
export function faceOf(card: string): Face {
  const [name, number] = card.split("-");
  const shape = SHAPES.find((shape) => shape === name);
  return shape ? { shape, number: Number(number) } : { shape: "whot", number: 20 };
}

export function cardName(card: string): string {
  const { shape, number } = faceOf(card);
  return `${t(`whot:shapes.${shape}`)} ${number}`;
}

/** By shape, then by number, with the Whots last. */
export function inHandOrder(cards: readonly string[]): string[] {
  const rank = (card: string) => {
    const { shape, number } = faceOf(card);
    return [...SHAPES, "whot"].indexOf(shape) * 100 + number;
  };
  return [...cards].sort((a, b) => rank(a) - rank(b));
}
