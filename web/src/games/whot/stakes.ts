import type { TableView } from "../../net/messages";
import { faceOf } from "./cards";
import type { Turn } from "./turn";

/** What the house rules make of moves that look ordinary, so that the table can warn of it. */
export interface Stakes {
  /** The one card held is a special that cannot win: playing it costs a pick. */
  specialLast: boolean;
  /** The market cannot give what the next draw needs, so that draw ends the round. */
  drawEnds: boolean;
}

const ALWAYS_SPECIAL = [1, 2, 5, 14, 20];
const SUSPENSION = 8;

export function readStakes(
  { view, plays, debt, active }: Turn,
  rules: TableView["settings"]["rules"],
): Stakes {
  const { number } = faceOf(view.hand[0] ?? "");
  const special = ALWAYS_SPECIAL.includes(number) || (number === SUSPENSION && rules?.suspension === true);
  const left = view.deck + (rules?.empty_market === "count" ? 0 : view.pile - 1);
  return {
    specialLast: rules?.finish_on_special === false && view.hand.length === 1 && plays.size > 0 && special,
    drawEnds: active !== null && left < (debt || 1),
  };
}
