import { useState } from "react";
import { stored } from "../ui/storage";

/** A member's id, or the whole table. */
type Who = number | "everyone";

export interface Mutes {
  has(who: Who): boolean;
  toggle(who: Who): void;
}

const KEPT = 60;
const saved = stored(
  "browser",
  "muted-talk",
  (value): value is string[] => Array.isArray(value) && value.every((entry) => typeof entry === "string"),
);

/** Who this browser has muted. A person is muted at one table, and everyone at all tables. */
export function useMutes(code: string): Mutes {
  const [muted, setMuted] = useState(() => saved.read() ?? []);
  const entry = (who: Who) => (who === "everyone" ? who : `${code}/${who}`);
  const has = (who: Who) => muted.includes(entry(who));

  function toggle(who: Who) {
    const next = has(who) ? muted.filter((old) => old !== entry(who)) : [...muted, entry(who)].slice(-KEPT);
    saved.write(next);
    setMuted(next);
  }

  return { has, toggle };
}
