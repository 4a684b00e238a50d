import type { Bot } from "./bot";
import { easy } from "./easy";

export const DEFAULT_LEVEL = "easy";

const LEVELS = new Map<string, Bot>([["easy", easy]]);

/** A save from a newer file may name a level that this one lacks. */
export function botAt(level: string): Bot {
  return LEVELS.get(level) ?? easy;
}
