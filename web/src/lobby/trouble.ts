import type { Refusal } from "../net/connection";
import { refusalText } from "../text";
import { currentLanguage } from "../text/language";

/** The server's own words name the cause, such as a full disk, but are always in English. */
export function troubleText(trouble: Refusal): string {
  return currentLanguage() === "en" ? trouble.reason : refusalText(trouble, "lobby");
}
