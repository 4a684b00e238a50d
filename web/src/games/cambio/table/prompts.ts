import { isolate, t } from "../../../locales";
import { type Audience, subject } from "../../../table/narration";
import { readCard } from "../cards";
import { type CambioRound, seatOf } from "./round";
import type { Stake } from "./stakes";

const CORNERS = ["farLeft", "farRight", "nearLeft", "nearRight"] as const;

function rankName(card: string): string {
  const rank = readCard(card)?.rank;
  if (!rank) return t("cambio:joker");
  return rank === "A" || rank === "J" || rank === "Q" || rank === "K" ? t(`cambio:ranks.${rank}`) : rank;
}

export function cardName(card: string): string {
  const suit = readCard(card)?.suit;
  return suit ? t("cambio:card", { rank: rankName(card), suit: t(`cambio:suits.${suit}`) }) : rankName(card);
}

/** `owner` is null for the player's own hand. In a `square`, near is near its owner, and left is the screen's. */
export function slotName(owner: string | null, slot: number, face: string | null, square = false): string {
  const number = slot + 1;
  const numbered =
    owner === null ? t("cambio:yourSlot", { number }) : t("cambio:slot", { name: isolate(owner), number });
  const name = square ? t(`cambio:square.${CORNERS[slot] ?? "beside"}`, { slot: numbered }) : numbered;
  return face ? t("cambio:slotShowing", { slot: name, card: cardName(face) }) : name;
}

interface Moment {
  /** The first of two cards has been tapped. */
  picking: boolean;
  /** The player has cards held up. */
  looking: boolean;
  /** The snap window has only just closed. */
  closing: boolean;
  /** The player's discard is on its way, and they may snap already. */
  discarding: boolean;
  /** Their move waits for the network to come back. */
  unsent: boolean;
  /** Their move has been on its way for a while. */
  slow: boolean;
  /** They are sitting out this snap window. */
  passed: boolean;
  /** The reveal has come to the caller's stakes. */
  stake: Stake | null;
}

/** The prompt: what the player can do now, or else what the table is waiting for. */
export function promptFor(round: CambioRound, names: string[], actors: number[], moment: Moment): string {
  const { held } = round.view;
  if (moment.unsent) return t("cambio:unsent");
  if (moment.stake) return stakeWords(moment.stake, { seat: round.seat, names: names.map(isolate) });
  if (moment.discarding && held) return t("cambio:yours.snapping", { rank: rankName(held) });
  if (moment.slow) return t("table:sending");
  if (moment.closing) return t("cambio:theirs.snapped");
  if (moment.picking) return t("cambio:yours.second");
  // An untimed window goes on to name whom it waits for, once the pass has been heard.
  if (moment.passed && (round.countdown?.kind === "race" || round.can_pass)) return t("cambio:yours.passed");
  const yours = round.legal.length > 0 ? instruction(round, names) : null;
  if (yours) return yours;
  if (moment.looking && round.view.phase !== "snapping") return t("cambio:yours.remember");
  return commentary(round, names, actors);
}

export function stakeWords({ seat, won, total, score, fine }: Stake, audience: Audience): string {
  const { who, name } = subject(seat, audience);
  return t(`cambio:stakes.${who}.${won ? "won" : "lost"}`, { name, total, score, fine });
}

function instruction({ view, legal, can_pass }: CambioRound, names: string[]): string | null {
  const { ability } = view;
  switch (view.phase) {
    case "opening":
      return t(legal.length === 1 ? "cambio:yours.nearest" : "cambio:yours.opening");
    case "choosing":
      return t(view.caller == null ? "cambio:yours.choosing" : "cambio:yours.lastTurn");
    case "holding":
      return t(
        legal.some((move) => move.endsWith("discard")) ? "cambio:yours.holding" : "cambio:yours.replacing",
      );
    case "snapping":
      return t(can_pass ? "cambio:yours.passing" : "cambio:yours.snapping", {
        rank: view.top ? rankName(view.top) : "",
      });
    case "giving":
      return t("cambio:yours.giving", { name: isolate(names[view.debts?.[0]?.receiver ?? 0] ?? "") });
    case "looking":
      return ability && ability !== "blind-swap" ? t(`cambio:yours.look.${ability}`) : null;
    case "swapping":
      if (!ability || ability === "look-own" || ability === "look-other") return null;
      return t(`cambio:yours.${legal.some((move) => move.endsWith("skip")) ? "maySwap" : "swap"}.${ability}`);
    case "over":
      return null;
  }
}

function commentary({ view, seat, countdown }: CambioRound, names: string[], actors: number[]): string {
  const name = isolate(names[actors[0] ?? view.turn] ?? "");
  if (view.phase === "snapping" && countdown?.kind !== "race" && actors.length > 0) {
    const others = actors.length - 1;
    return t(others ? "cambio:theirs.waitingAll" : "cambio:theirs.waiting", { name, others });
  }
  if (view.phase === "choosing" && view.caller != null) return t("cambio:theirs.lastTurn", { name });
  if (view.phase === "snapping" && view.barred?.length === names.length) return t("cambio:theirs.snapped");
  if (seat !== null && view.barred?.includes(seat)) return t("cambio:theirs.missed");
  return t(`cambio:theirs.${view.phase}`, { name });
}

/** Why a tap did nothing: on a slot's place, or on the control for a verb. */
export function whyNot({ view, seat, legal }: CambioRound, tapped: string): string {
  const onSlot = tapped.includes(".");
  if (seat === null) return t("cambio:refusals.watching");
  if (view.phase === "over") return t("cambio:theirs.over");
  if (view.phase === "opening" && legal.length === 1) return t("cambio:refusals.look-nearest");
  if (view.phase === "opening")
    return t(legal.length ? "cambio:refusals.look-first" : "cambio:refusals.awaiting-looks");
  if (tapped === "cambio" && view.caller != null) return t("cambio:refusals.already-called");
  if (view.phase === "snapping") {
    if (!onSlot) return t("cambio:refusals.window-open");
    return t(
      legal.length && seatOf(tapped) === view.caller
        ? "cambio:refusals.caller-locked"
        : "cambio:refusals.snaps-over",
    );
  }
  if (legal.length === 0) return t("cambio:refusals.not-your-turn");
  if (view.phase === "choosing")
    return t(tapped === "draw" ? "cambio:refusals.deck-empty" : "cambio:refusals.draw-first");
  if (view.phase === "giving") return t("cambio:refusals.must-give");
  if (onSlot) return t("cambio:notThatCard");
  if (view.phase === "holding")
    return t(tapped === "discard" ? "cambio:refusals.must-replace" : "cambio:refusals.holding");
  return t("cambio:refusals.ability-first");
}
