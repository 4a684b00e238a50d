import type { GameEvent, Record as GameRecord, Outcome, WhotView } from "../../../../net/messages";
import { dealEvents, start } from "./deal";
import { type Move, RefusalError, readMove } from "./moves";
import { type Rules, readRules } from "./options";
import { apply, clock, legal, whyNot } from "./rules";
import type { State } from "./state";
import { seenFrom, view } from "./view";

const FORMAT = 1;

/** A link in a round's history, so that a move costs the same however long the round has run. */
interface Step {
  before: Step | null;
  move: Move | null;
  events: GameEvent[];
}

/** The one way in for a move, and the one way out for what a seat may see. `apply` gives the next round. */
export class Round {
  private constructor(
    private readonly opening: GameRecord,
    private readonly state: State,
    private readonly step: Step,
  ) {}

  /** The round after the last move of a record in standard form. Throws RefusalError. */
  static replay({ moves = [], ...record }: GameRecord): Round {
    const { format = FORMAT, game, players, first = 0, seed = "" } = record;
    const within = (value: number, low: number, high: number) =>
      Number.isInteger(value) && value >= low && value <= high;
    if (format !== FORMAT || game !== "whot" || !within(players, 2, 6) || !within(first, 0, players - 1)) {
      throw new RefusalError("bad-record", "This is no record of Whot for 2 to 6 players.");
    }
    const rules = readRules(record.rules);
    const state = start(rules, players, first, seed, record.deal);
    const opening = { ...record, format, rules, first, seed };
    const dealt = new Round(opening, state, { before: null, move: null, events: dealEvents(state) });
    return moves.reduce((round, move) => round.apply(move), dealt);
  }

  get players(): number {
    return this.opening.players;
  }

  get first(): number {
    return this.opening.first ?? 0;
  }

  /** It gives every card away. */
  get seed(): string {
    return this.state.seed;
  }

  get rules(): Rules {
    return this.state.rules;
  }

  get outcome(): Outcome | null {
    return this.state.outcome;
  }

  get clock() {
    return clock(this.state);
  }

  /** In Whot only one seat can move at a time. */
  get seatToMove(): number | null {
    return this.outcome ? null : (this.state.announcing ?? this.state.turn);
  }

  /** The moves of one seat, or every move that could come next, the clock's too. */
  legal(seat?: number): Move[] {
    return legal(this.state).filter((move) => seat === undefined || move.seat === seat);
  }

  /** Throws RefusalError at a move that cannot be read, or is not legal now. */
  apply(text: string): Round {
    const move = readMove(text);
    if (!legal(this.state).includes(move)) throw whyNot(this.state, move);
    const events: GameEvent[] = [];
    return new Round(this.opening, apply(this.state, move, events), { before: this.step, move, events });
  }

  view(seat: number | null): WhotView {
    return view(this.state, seat);
  }

  /** What a seat saw of the latest move, or of the deal. */
  events(seat: number | null): GameEvent[] {
    return this.step.events.map((event) => seenFrom(event, seat));
  }

  /** All that a seat has seen happen in this round. */
  history(seat: number | null): GameEvent[] {
    return this.story(seat).flat();
  }

  /** The history move by move, from the deal. */
  story(seat: number | null): GameEvent[][] {
    return this.steps().map((step) => step.events.map((event) => seenFrom(event, seat)));
  }

  record(): GameRecord {
    return { ...this.opening, moves: this.steps().flatMap((step) => step.move?.text ?? []) };
  }

  private steps(): Step[] {
    const steps = [];
    for (let step: Step | null = this.step; step; step = step.before) steps.push(step);
    return steps.reverse();
  }
}
