import { refusalText } from "../locales";
import { currentLanguage } from "../locales/language";
import type { Refusal } from "../net/connection";

/** The server's own words name the cause, such as a full disk, but are always in English. */
export function troubleText(trouble: Refusal): string {
  return currentLanguage() === "en" ? trouble.reason : refusalText(trouble, "lobby");
}
