import type { RoundView, WhotView } from "../../net/messages";
import type { Shape } from "./cards";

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
