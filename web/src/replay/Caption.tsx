import type { ReactNode } from "react";
import { isolate, t } from "../locales";
import type { Outcome } from "../net/messages";
import { useFit } from "../ui/useFit";
import styles from "./Caption.module.css";
import { Note } from "./Note";

interface Props {
  text: string;
  /** The coach's, on a costly move. */
  note?: string;
  /** This is the record's last move. */
  ended: boolean;
  outcome: Outcome | null;
  names: string[];
  /** Buttons, beside the words. */
  children?: ReactNode;
}

function ending(outcome: Outcome | null, names: string[]): string {
  if (!outcome) return t("replay:unfinished");
  const winners = outcome.winners.map((seat) => isolate(names[seat] ?? ""));
  return t("replay:wins", { names: winners.join(", "), count: winners.length });
}

/** The move in words and, after the last, the result. */
export function Caption({ text, note, ended, outcome, names, children }: Props) {
  const box = useFit<HTMLDivElement>(`${text} ${note} ${ended}`);
  return (
    <div className={styles.row}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long move scrolls, by keyboard too */}
      <div ref={box} role="status" tabIndex={0} className={styles.caption}>
        <p key={`${text} ${note}`}>
          {ended && <strong>{ending(outcome, names)} </strong>}
          {text} {note && <Note text={note} />}
        </p>
      </div>
      {children}
    </div>
  );
}
