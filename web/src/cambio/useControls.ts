import { useState } from "react";
import type { Connection, Refusal } from "../net/connection";
import { useMove } from "../table/useMove";
import { aimedAt, readOffers } from "./offers";
import type { CambioRound } from "./round";
import { refusalText, t } from "./text";
import { useTapGuard } from "./useTapGuard";
import { whyNot } from "./words";

export type Verb = "draw" | "take" | "discard" | "skip" | "cambio";
export type Controls = ReturnType<typeof useControls>;

const explain = (refusal: Refusal) => refusalText(refusal, "cambio", "table");

/** Turns taps into the legal moves that the server offered. */
export function useControls(connection: Connection, round: CambioRound) {
  const { step, view } = round;
  const mover = useMove(connection, step, explain);
  const guarded = useTapGuard(round);
  const offers = guarded ? [] : readOffers(round.legal);

  // A pick outlives the others' opening looks, which are steps too, but no other step.
  const scope = view.phase === "opening" ? "opening" : step;
  const [pick, setPick] = useState<{ place: string; scope: typeof scope } | null>(null);
  const picked = pick?.scope === scope && offers.length > 0 ? pick.place : null;
  // The cards whose snaps are on their way.
  const [snapped, setSnapped] = useState<string[]>([]);

  const report = (refusal: Refusal | null) => refusal && mover.refuse(explain(refusal));
  const offerOf = (verb: Verb) => offers.find((offer) => offer.verb === verb);
  const passes = (verb: Verb) => verb === "skip" && Boolean(round.can_pass) && !guarded;
  const reachedBy = (place: string) => aimedAt(offers, picked ? [picked, place] : [place]);

  function press(verb: Verb) {
    const offer = offerOf(verb);
    if (offer) void mover.send(offer.move);
    else if (passes(verb)) void connection.send({ type: "pass", step }).then(report);
    else if (!guarded) mover.refuse(whyNot(round, verb));
  }

  // A second snap cannot wait for the answer to the first: the window is short.
  async function snap(place: string, move: string) {
    setSnapped((places) => [...places, place]);
    report(await connection.send({ type: "move", move, step }));
    setSnapped((places) => places.filter((other) => other !== place));
  }

  function tap(place: string) {
    if (guarded) {
      if (view.phase !== "snapping") mover.refuse(t("cambio:refusals.window-closed"));
      return;
    }
    if (place === picked) return setPick(null);
    const [offer, ...others] = reachedBy(place);
    if (!offer) return mover.refuse(whyNot(round, place));
    if (others.length > 0) return setPick({ place, scope });
    setPick(null);
    if (offer.verb === "snap") void snap(place, offer.move);
    else void mover.send(offer.move);
  }

  const [sending] = readOffers(mover.pending ? [mover.pending] : []);
  return {
    notice: mover.notice,
    picking: picked !== null,
    can: (verb: Verb) => Boolean(offerOf(verb)) || passes(verb),
    isTarget: (place: string) => reachedBy(place).length > 0,
    isPicked: (place: string) => place === picked || Boolean(sending?.places.includes(place)),
    isSnapped: (place: string) => snapped.includes(place),
    isSending: (verb: Verb) => sending?.verb === verb,
    press,
    tap,
  };
}
