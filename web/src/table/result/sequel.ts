import type { ComponentProps, ReactNode } from "react";

/** The attributes of the link to a finished round's replay. */
export type ReplayLink = (id: string) => ComponentProps<"a">;

/** What the page adds to a result. */
export interface Sequel {
  /** It takes the place of who won the round. `winners` are member ids. */
  headline?: { winners: number[]; text: string };
  /** It goes over the scores. */
  note?: ReactNode;
  /** It takes the place of the scores. */
  summary?: ReactNode;
  /** What Play again leads to, where that is not this table's next round. */
  next?: { about: string; go(): void };
  /** It takes the place of Play again, where nobody at the table deals. */
  instead?: ReactNode;
  onHome?(): void;
}
