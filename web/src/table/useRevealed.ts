import { useState } from "react";
import { useTimeout } from "../ui/timing";

/**
 * Whether the end of round number `round` has had its `revealMs`, which is null while it is in play.
 * A round that was already over when the page opened has nothing to wait for.
 */
export function useRevealed(round: number, revealMs: number | null): boolean {
  const [revealed, setRevealed] = useState(revealMs === null ? null : round);
  useTimeout(revealMs, round, () => setRevealed(round));
  return revealMs !== null && revealed === round;
}
