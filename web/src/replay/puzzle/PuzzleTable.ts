import type { Connection, Order, Refusal, Snapshot } from "../../net/connection";
import { Publisher } from "../../net/feed";
import type { Record, RoundView, Settings, TableView } from "../../net/messages";
import type { Try } from "./verdict";

type Setting = Pick<Record, "game" | "rules">;

function tableOf({ game, rules }: Setting, names: string[]): TableView {
  return {
    code: "",
    status: "playing",
    host: null,
    locked: true,
    settings: { game, rules: rules as Settings["rules"], untimed: true },
    members: names.map((name, id) => ({ id, name, bot: null, presence: "here", watching: false })),
    seats: names.map((_, seat) => seat),
    rounds: 1,
    match: {},
    seed_hash: null,
    next_seed_hash: "",
    problem: null,
  };
}

/**
 * A table that stands still at one position. A move is never played, since what followed could show a hidden
 * card. It is left on its way, so the table shows it as chosen until `reset`.
 */
export class PuzzleTable extends Publisher<Snapshot> implements Connection {
  private pending: { move: Try; answer(refusal: null): void } | undefined;

  constructor(setting: Setting, names: string[], round: RoundView) {
    super({
      online: true,
      you: round.seat,
      table: tableOf(setting, names),
      // Nobody is waited for, or a hidden tab would call its player back.
      round: { ...round, waiting: [] },
      roundAt: 0,
      chat: [],
    });
  }

  /** Undefined until a move has been made. */
  tried = (): Try | undefined => this.pending?.move;

  send = async (order: Order): Promise<Refusal | null> => {
    if (this.pending || (order.type !== "move" && order.type !== "pass")) return null;
    return new Promise((answer) => {
      this.pending = { move: order.type === "move" ? order.move : null, answer };
      this.publish(this.snapshot());
    });
  };

  /** Takes back the try. A new step also puts back any cards that were chosen. */
  reset = (): void => {
    this.pending?.answer(null);
    this.pending = undefined;
    const { round, ...rest } = this.snapshot();
    this.publish({ ...rest, round: round && { ...round, step: round.step + 1 } });
  };
}
