import { use } from "react";
import { Shuffle } from "./context";
import { Mark } from "./Mark";

/** The mark of a table whose shuffles are watched. */
export function TableMark({ className }: { className?: string }) {
  const shuffle = use(Shuffle);
  return shuffle && <Mark verdict={shuffle.verdict} className={className} onOpen={shuffle.open} />;
}
