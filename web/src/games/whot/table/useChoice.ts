import { useEffect, useMemo, useState } from "react";
import type { Mover } from "../../../table/useMove";
import { hasPartner, readChoice } from "./choice";
import { whyNotYet } from "./prompts";
import type { Turn } from "./turn";

const NONE: string[] = [];

/** The cards chosen for a play of several. They belong to one step, so the clock's move puts them back. */
export function useChoice({ plays }: Turn, step: number, { send, pending, refuse }: Mover) {
  const [made, setMade] = useState<{ step: number; picks: string[] } | null>(null);
  // Forgotten, not just hidden: the next round has the same steps.
  if (made && made.step !== step) setMade(null);
  const picks = made?.step === step ? made.picks : NONE;
  const choice = useMemo(() => readChoice(plays, picks), [plays, picks]);
  const choosing = picks.length > 0;

  function choose(next: string[]) {
    if (pending) return;
    setMade({ step, picks: next });
    // The reason for an earlier tap would cover the new prompt.
    refuse("");
  }

  const cancel = () => choose(NONE);

  useEffect(() => {
    if (!choosing) return;
    const onKey = ({ key }: KeyboardEvent) =>
      key === "Escape" && !document.querySelector("dialog[open]") && cancel();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return {
    ...choice,
    choosing,
    /** Whether a tap on `card` is a step in a choice, and not a whole move. */
    takes: (card: string) => choice.open.has(card) && hasPartner(plays, card),
    toggle: (card: string) =>
      choose(picks.includes(card) ? picks.filter((one) => one !== card) : [...picks, card]),
    /** A card that is dragged to the pile goes at once, and takes the chosen ones along. */
    throwIn(card: string) {
      const next = picks.includes(card) ? picks : [...picks, card];
      const { move } = readChoice(plays, next);
      if (choosing || !move) choose(next);
      if (move) void send(move);
    },
    play: () => (choice.move ? void send(choice.move) : refuse(whyNotYet(choice))),
    changeTop: () => (choice.turned ? choose(choice.turned) : refuse(whyNotYet(choice))),
    cancel,
  };
}

export type Chooser = ReturnType<typeof useChoice>;
