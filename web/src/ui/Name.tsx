import { createContext, use } from "react";
import styles from "./Name.module.css";

/** Everyone's names, so that two which begin alike can be told apart when they are cut short. */
export const Names = createContext<readonly string[]>([]);

/** A name is never cut shorter than this, so a shorter beginning cannot mislead. */
const ALIKE = 4;

/** Letters with their accents, as in Ọ̀la. */
export const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

/** The beginning that `name` shares with one of `names`, and the rest, which sets it apart. Often there is no rest. */
export function splitName(name: string, names: readonly string[]): [string, string] {
  const letters = lettersOf(name);
  const shared = names.map((other) => {
    const theirs = lettersOf(other);
    return letters.findIndex((letter, n) => letter.toLowerCase() !== theirs[n]?.toLowerCase());
  });
  const at = Math.max(...shared);
  return at < ALIKE ? [name, ""] : [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

/** A name on one line. Short of room it loses its end, or its middle if the end is what tells it from another. */
export function Name({ name, className = "" }: { name: string; className?: string }) {
  const [start, rest] = splitName(name, use(Names));
  return (
    <bdi className={`${styles.name} ${className}`} data-split={Boolean(rest)} data-name translate="no">
      {rest ? (
        <>
          <span>{start}</span>
          <span>{rest}</span>
        </>
      ) : (
        name
      )}
    </bdi>
  );
}
