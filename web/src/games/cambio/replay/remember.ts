import "./remember.css";
import type { RoundView } from "../../../net/messages";
import type { CambioRound } from "../table/round";
import type { Trace } from "../table/traces";

/** The faces stay up for good, and take taps as if they were down. */
export function remember(round: RoundView, faces: Record<string, string>): CambioRound {
  const known = Object.entries(faces).map(([place, face]): [string, Trace] => [
    place,
    { mark: "known", face, until: Infinity },
  ]);
  return { ...(round as CambioRound), known: Object.fromEntries(known) };
}
