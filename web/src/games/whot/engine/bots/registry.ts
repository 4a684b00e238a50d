import type { Bot } from "./bot";
import { easy } from "./easy";
import { hard } from "./hard";
import { medium } from "./medium";

export { advise } from "./hard";

export const DEFAULT_LEVEL = "easy";

const LEVELS = new Map<string, Bot>(Object.entries({ easy, medium, hard }));

/** A save from a newer file may name a level that this one lacks. */
export function botAt(level: string): Bot {
  return LEVELS.get(level) ?? easy;
}
