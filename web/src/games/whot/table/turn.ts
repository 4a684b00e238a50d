import type { RoundView, TableView, WhotView } from "../../../net/messages";
import { faceOf, type Shape } from "../cards";
import type { Rules } from "../engine/generated";
import { mayFinishOn } from "../engine/rules/effects";

/** The round as the table draws it. What can be done is read from the legal moves, never worked out. */
export interface Turn {
  view: WhotView;
  seat: number | null;
  /** The seat that play waits on, until the round is over. */
  active: number | null;
  debt: number;
  demand: Shape | null;
  /** The ways to play each playable card. A Whot has one for each shape. */
  plays: Map<string, string[]>;
  draw: string | undefined;
  announce: string | undefined;
}

export function readTurn(round: RoundView): Turn {
  const view = round.view as WhotView;
  const plays = new Map<string, string[]>();
  for (const move of round.legal) {
    const [, verb, card] = move.split(" ");
    if (verb === "play" && card) plays.set(card, [...(plays.get(card) ?? []), move]);
  }
  return {
    view,
    seat: round.seat,
    active: round.outcome ? null : (view.announcing ?? view.turn),
    debt: view.debt ?? 0,
    demand: view.demand ?? null,
    plays,
    draw: round.legal.find((move) => move.endsWith(" draw")),
    announce: round.legal.find((move) => move.endsWith(" last-card")),
  };
}

/** What the house rules make of moves that look ordinary, so that the table can warn of it. */
export interface Stakes {
  /** The one card held is a special that cannot win: playing it costs a pick. */
  specialLast: boolean;
  /** The market cannot give what the next draw needs, so that draw ends the round. */
  drawEnds: boolean;
}

export function readStakes(
  { view, plays, debt, active }: Turn,
  rules: TableView["settings"]["rules"],
): Stakes {
  const wins = !rules || mayFinishOn(faceOf(view.hand[0] ?? ""), rules as Rules);
  const left = view.deck + (rules?.empty_market === "count" ? 0 : view.pile - 1);
  return {
    specialLast: view.hand.length === 1 && plays.size > 0 && !wins,
    drawEnds: active !== null && left < (debt || 1),
  };
}
