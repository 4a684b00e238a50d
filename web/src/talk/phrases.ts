import { firstText, namesUnder } from "../locales";
import type { ChatLine } from "../net/messages";

/** The keys of a table's reactions, as they are sent and saved: its game's own, and then everyone's. */
export function phrasesOf(game: string): string[] {
  return [
    ...namesUnder(`${game}:phrases`).map((name) => `${game}Talk:${name}`),
    ...namesUnder("talk:banter").map((name) => `talk:banter.${name}`),
  ];
}

/** A line as this reader sees it. A reaction that is not one of ours has no words, even if a catalogue has its key. */
export function wordsOf({ text, reaction }: Pick<ChatLine, "text" | "reaction">): string | null {
  if (!reaction) return text;
  const key = text.startsWith("talk:banter.") ? text : text.replace(/Talk:|$/, ":phrases.");
  return firstText([key], "") || null;
}
