import type { Feed } from "./feed";
import type { Advice, ChatLine, Command, RoundView, Story, TableView } from "./messages";
import type { PastMove } from "./story";

/** A command as a screen gives it: the connection adds the id. */
export type Unnumbered<Sent> = Sent extends unknown ? Omit<Sent, "id"> : never;
export type Order = Unnumbered<Command>;

export interface Refusal {
  code: string;
  reason: string;
}

export type Answer<Value> = { value: Value; refusal?: undefined } | { value?: undefined; refusal: Refusal };

/** All that this tab knows of its table. Each change gives a new object. */
export interface Snapshot {
  online: boolean;
  /** This tab's member id, once it has joined. */
  you: number | null;
  table: TableView | null;
  round: RoundView | null;
  /** `performance.now()` when `round` arrived, which is where its countdown starts. */
  roundAt: number;

  /** The round so far, oldest first. */
  story?: PastMove[];
  /** What the table said when this tab last came back to this round. */
  comeback?: Story;
  chat: ChatLine[];
}

/** What the screens need of a table, whether it is on a server or in this page. */
export interface Connection extends Feed<Snapshot> {
  /** Resolves once the command is committed, with null, or refused, with the reason. */
  send(order: Order): Promise<Refusal | null>;
  /** The round at `step` is on the screen, so what led to it has not been missed. */
  saw?(step: number): void;
  /** What the hard bot would do from this tab's seat at `step`, in a game alone against bots. */
  hint?(step: number): Promise<Answer<Advice>>;
}
