import { useState } from "react";
import type { Connection, Refusal } from "../../../net/connection";
import type { CambioRound } from "./round";

/** A pass that finds its window closed has got what it asked for. */
const TOO_LATE = ["too-late", "nothing-to-pass", "no-round"];

/** Sitting out a snap window. The pass shows at once, and is taken back if the table refuses it. */
export function usePass(connection: Connection, round: CambioRound, report: (refusal: Refusal) => void) {
  const { step, view, can_pass } = round;
  // The turn tells one window from the next, where both ends of a turn arrive together.
  const open = view.phase === "snapping" ? view.turn : null;
  const [last, setLast] = useState<{ turn: number; answered: boolean } | null>(null);
  if (last && last.turn !== open) setLast(null);
  const passed = last?.turn === open && !(last.answered && can_pass);
  const offered = Boolean(can_pass) && !passed;

  async function pass() {
    if (!offered) return;
    const sent = { turn: view.turn, answered: false };
    setLast(sent);
    const refusal = await connection.send({ type: "pass", step });
    setLast((now) => (now !== sent ? now : refusal ? null : { ...sent, answered: true }));
    if (refusal && !TOO_LATE.includes(refusal.code)) report(refusal);
  }

  return { offered, passed, pass };
}
