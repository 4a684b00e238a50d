import { t } from "../locales";
import type { Record } from "../net/messages";

const LONGEST = 28;
/** Controls, and the marks that would turn the rest of a sentence round. */
const UNRULY = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A name for each seat that fits in a sentence. A record may hold any text, or none. */
export function namesOf({ players, names }: Pick<Record, "players" | "names">): string[] {
  const tidy = Array.from({ length: players }, (_, seat) => {
    const letters = [...(names?.[seat] ?? "").replace(UNRULY, " ").replace(/\s+/g, " ").trim()];
    const name = letters.slice(0, LONGEST).join("") + (letters.length > LONGEST ? "…" : "");
    return name || t("replay:player", { number: seat + 1 });
  });
  // The number leads, as the end of a long name is cut off.
  return tidy.map((name, seat) =>
    tidy.indexOf(name) === tidy.lastIndexOf(name) ? name : `(${seat + 1}) ${name}`,
  );
}
