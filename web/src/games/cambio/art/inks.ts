import type { Suit } from "../cards";

export const BLACK = "#1f1a2b";
export const RED = "#c2202f";
export const GOLD = "#e6b141";
export const PAPER = "#fffaf0";
export const GREEN = "#17745c";
export const BLUE = "#27468c";

export const SUIT_INK: Record<Suit, string> = { S: BLACK, H: RED, D: RED, C: BLACK };

/** Every drawing is 100 by 140; this stands one on its head for the card's other end. */
export const HALF_TURN = "rotate(180 50 70)";
