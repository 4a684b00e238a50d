import { useRef, useState } from "react";
import { refusalText, t } from "../../../locales";
import type { Connection, Refusal, Snapshot } from "../../../net/connection";
import { useMove } from "../../../table/useMove";
import { useReached } from "../../../ui/timing";
import { whyNot } from "./prompts";
import type { CambioRound } from "./round";
import type { Traces } from "./traces";
import { usePass } from "./usePass";

export type Verb = "draw" | "take" | "discard" | "skip" | "cambio";
export type Controls = ReturnType<typeof useControls>;

/** A finger that set out as the countdown ended has landed by then. */
const LATE_SNAP_MS = 700;
/** Nobody answers a rival's discard sooner than this. */
const REACTION_MS = 300;

const explain = (refusal: Refusal) => refusalText(refusal, "cambio", "table");

/**
 * The two ends of a snap window, where the clock changes what a card means under a finger that is on its way.
 * While it is `closing`, the table says that time is up and asks for nothing yet, so a late snap lands on no
 * give or ability. While it is `opening`, a card that the player is holding up is not yet a target.
 */
function useWindowEdges({ view, countdown, legal, seat }: CambioRound, roundAt: number) {
  const open = view.phase === "snapping";
  const [last, setLast] = useState({ open: false, openedAt: 0, lateUntil: 0, endsAt: 0 });
  const endsAt = open && countdown?.kind === "race" && legal.length ? roundAt + countdown.left_ms : 0;
  if (open && (!last.open || last.endsAt !== endsAt)) {
    setLast({ open, openedAt: last.open ? last.openedAt : roundAt, lateUntil: 0, endsAt });
  } else if (!open && last.open) {
    const ranOut = last.endsAt > 0 && roundAt > last.endsAt - REACTION_MS;
    setLast({ ...last, open, lateUntil: ranOut ? last.endsAt + LATE_SNAP_MS : 0 });
  }
  const asksForCard = legal.length > 0 && ["giving", "looking", "swapping"].includes(view.phase);
  return {
    closing: !useReached(asksForCard ? last.lateUntil : 0),
    opening: !useReached(open && view.turn !== seat ? last.openedAt + REACTION_MS : 0),
  };
}

/** Turns taps into the legal moves that the server offered. */
export function useControls(
  connection: Connection,
  round: CambioRound,
  { roundAt, online }: Snapshot,
  traces: Traces,
) {
  const { step, view } = round;
  const mover = useMove(connection, step, explain);
  const { closing, opening } = useWindowEdges(round, roundAt);
  const [sending] = readOffers(mover.pending ? [mover.pending] : []);
  const unsent = Boolean(sending) && !online;
  const report = (refusal: Refusal | null) => refusal && mover.refuse(explain(refusal));
  const { offered, passed, pass } = usePass(connection, round, report);
  const offers = closing || unsent || passed ? [] : readOffers(round.legal);
  // Whoever discards need not wait for the network to open the window.
  const discarding = sending?.verb === "discard" && view.phase === "holding" && online;
  const sent = useRef(Promise.resolve());

  // A pick outlives the others' opening looks, which are steps too, but no other step.
  const scope = view.phase === "opening" ? "opening" : step;
  const [pick, setPick] = useState<{ place: string; scope: typeof scope } | null>(null);
  const picked = pick?.scope === scope && offers.length > 0 ? pick.place : null;
  // The cards whose snaps are on their way.
  const [snapped, setSnapped] = useState<string[]>([]);

  const offerOf = (verb: Verb) => offers.find((offer) => offer.verb === verb);
  const reachedBy = (place: string) => aimedAt(offers, picked ? [picked, place] : [place]);

  /** The verb of the move that a tap on this card would make, or begin. */
  function meaningOf(place: string): string | null {
    if (discarding) return "snap";
    if (opening && traces[place]?.face) return null;
    return reachedBy(place)[0]?.verb ?? null;
  }

  function press(verb: Verb) {
    const offer = offerOf(verb);
    if (offer) {
      if (!mover.pending) sent.current = mover.send(offer.move);
    } else if (!closing && !unsent) mover.refuse(whyNot(round, verb));
  }

  // A second snap cannot wait for the answer to the first: the window is short.
  async function snap(place: string) {
    if (snapped.includes(place)) return;
    setSnapped((places) => [...places, place]);
    if (discarding) await sent.current;
    const now = discarding ? (connection.snapshot().round as CambioRound) : round;
    const offer = aimedAt(readOffers(now.legal), [place]).find(({ verb }) => verb === "snap");
    if (offer) report(await connection.send({ type: "move", move: offer.move, step: now.step }));
    else mover.refuse(whyNot(now, place));
    setSnapped((places) => places.filter((other) => other !== place));
  }

  function tap(place: string) {
    const verb = meaningOf(place);
    if (closing || unsent) return;
    if (passed) return mover.refuse(t("cambio:refusals.passed"));
    if (!verb)
      return mover.refuse(
        traces[place]?.face && traces[place].mark !== "miss"
          ? t("cambio:howToPutDown")
          : whyNot(round, place),
      );
    if (verb === "snap") return void snap(place);
    if (place === picked) return setPick(null);
    const [offer, ...others] = reachedBy(place);
    // With only one pair to swap, as for a king, each card still takes a tap, so that a stray one does no harm.
    const onlyPair = offer?.places.length === 2 && offers.filter(({ places }) => places.length).length === 1;
    if (!offer || others.length > 0 || (onlyPair && !picked && view.phase !== "opening"))
      return setPick({ place, scope });
    setPick(null);
    void mover.send(offer.move);
  }

  return {
    notice: mover.notice,
    picking: picked !== null,
    closing,
    discarding,
    unsent,
    sent: Boolean(sending) && !discarding,
    slow: mover.slow,
    can: (verb: Verb) => Boolean(offerOf(verb)) && !sending,
    canPass: offered,
    passed,
    pass,
    meaningOf,
    isPicked: (place: string) => place === picked || Boolean(sending?.places.includes(place)),
    isSnapped: (place: string) => snapped.includes(place),
    isSending: (verb: Verb) => sending?.verb === verb,
    press,
    tap,
  };
}

/** A legal move, read from its notation: `0 swap 0.1 2.0`. */
interface Offer {
  move: string;
  verb: string;
  places: string[];
}

function readOffers(legal: string[]): Offer[] {
  return legal.map((move) => {
    const [, verb = "", ...places] = move.split(" ");
    return { move, verb, places };
  });
}

/** The moves that are aimed at all of these slots. A tap that leaves only one makes it. */
function aimedAt(offers: Offer[], places: string[]): Offer[] {
  return offers.filter((offer) => places.every((place) => offer.places.includes(place)));
}
