import cambio from "../games/cambio/talk";
import whot from "../games/whot/talk";
import type { TextKey } from "../locales";
import type { ChatLine } from "../net/messages";
import en from "./en";
import { t } from "./text";

const BANTER = Object.keys(en.banter).map((name) => `talk:banter.${name}` as TextKey);
const BY_GAME: Record<string, TextKey[]> = { whot, cambio };
const ALL = [...BANTER, ...Object.values(BY_GAME).flat()];

export function phrasesOf(game: string): TextKey[] {
  return [...(BY_GAME[game] ?? []), ...BANTER];
}

/** A line as this reader sees it. A reaction that is not one of ours has no words, even if a catalogue has its key. */
export function wordsOf(line: Pick<ChatLine, "text" | "reaction">): string | null {
  if (!line.reaction) return line.text;
  const key = ALL.find((known) => known === line.text);
  return key ? t(key) : null;
}
