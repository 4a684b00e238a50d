import type { RoundView, TableView, WhotView } from "../../../net/messages";
import { faceOf, type Shape } from "../cards";
import type { Rules } from "../engine/generated";
import { mayFinishOn } from "../engine/rules/effects";
import { cardsOf, type Play } from "./choice";

/** The round as the table draws it. What can be done is read from the legal moves, never worked out. */
export interface Turn {
  view: WhotView;
  seat: number | null;
  /** The seat that play waits on, until the round is over. */
  active: number | null;
  debt: number;
  demand: Shape | null;
  /** A Whot has one for each shape. */
  plays: Play[];
  /** The cards that can be played alone, or first of several. */
  playable: ReadonlySet<string>;
  draw: string | undefined;
  announce: string | undefined;
}

export function readTurn(round: RoundView): Turn {
  const view = round.view as WhotView;
  const plays = round.legal.map((move) => ({ move, cards: cardsOf(move) })).filter(({ cards }) => cards[0]);
  return {
    view,
    seat: round.seat,
    active: round.outcome ? null : (view.announcing ?? view.turn),
    debt: view.debt ?? 0,
    demand: view.demand ?? null,
    plays,
    playable: new Set(plays.map(({ cards }) => cards[0] as string)),
    draw: round.legal.find((move) => move.endsWith(" draw")),
    announce: round.legal.find((move) => move.endsWith(" last-card")),
  };
}

/** What the house rules make of moves that look ordinary, so that the table can warn of it. */
export interface Stakes {
  /** The play in view empties the hand with a special that cannot win, so it costs a pick. */
  specialLast: boolean;
  /** The call that is due, or that the next play may make due. */
  call: "lastCard" | "semiLastCard" | null;
  /** The market cannot give what the next draw needs, so that draw ends the round. */
  drawEnds: boolean;
}

/** `chosen` counts the cards that have been chosen for a play of several. */
export function readStakes(turn: Turn, rules: TableView["settings"]["rules"], chosen = 0): Stakes {
  const { view, plays, debt, active } = turn;
  const wins = !rules || mayFinishOn(faceOf(view.hand[0] ?? ""), rules as Rules);
  const left = view.deck + (rules?.empty_market === "count" ? 0 : view.pile - 1);
  const specialLast = view.hand.length === (chosen || 1) && plays.length > 0 && !wins;
  return {
    specialLast,
    // A special last card draws another, which must be called in its turn.
    call: specialLast ? "lastCard" : nextCall(turn, rules, chosen),
    drawEnds: active !== null && left < (debt || 1),
  };
}

/** It can be pressed ahead out of turn, when there are no legal moves to read it from. */
function nextCall(
  { view: { hand }, active, announce }: Turn,
  rules: TableView["settings"]["rules"],
  chosen: number,
): Stakes["call"] {
  if (announce) return hand.length > 1 ? "semiLastCard" : "lastCard";
  const numbers = hand.filter((card) => card !== "whot").map((card) => faceOf(card).number);
  const alike = numbers.map((number) => numbers.filter((other) => other === number).length);
  const most = rules?.decking ? Math.max(1, ...alike) : 1;
  const called = rules?.semi_last_card ? 2 : 1;
  if (active === null || hand.length < 2 || hand.length - most > called) return null;
  return called > 1 && hand.length - (chosen || 1) > 1 ? "semiLastCard" : "lastCard";
}
