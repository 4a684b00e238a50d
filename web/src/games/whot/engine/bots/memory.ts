import type { GameEvent } from "../../../../net/messages";
import { CARD_IDS, type Card, cardNamed, type Shape, WHOT } from "../rules/cards";
import { fullDeck } from "../rules/deal";
import type { Rules } from "../rules/options";
import { playable } from "../rules/rules";

/** What the table has seen of one hand. */
export interface Tells {
  count: number;
  /** By card id: how many of the hand's oldest cards cannot be that card. */
  barred: Uint8Array;
  /** The shape that it last asked for, until it plays or fails to follow that shape. */
  asked: Shape | null;
  /** Cards played since it last had no match. A careful player's Whot outlasts them. */
  streak: number;
}

/** What anyone who watched the round could know. It reads no hidden face. */
export class Memory {
  readonly tells: Tells[];
  private readonly deck: Card[];
  private pile: Card[] = [];
  private demand: Shape | null = null;
  private debt = 0;
  private debtor = 0;

  constructor(
    private readonly rules: Rules,
    players: number,
  ) {
    this.deck = fullDeck(rules);
    this.tells = Array.from({ length: players }, () => ({
      count: 0,
      barred: new Uint8Array(CARD_IDS),
      asked: null,
      streak: 0,
    }));
  }

  watch(events: readonly GameEvent[]): this {
    for (const event of events) {
      const { kind } = event;
      const tells = this.tells[event.seat ?? 0] as Tells;
      if (kind === "play") this.played(tells, cardNamed(event.card as string) as Card);
      else if (kind === "draw" || (kind === "pick" && this.paying(event))) this.failed(tells);
      else if (kind === "turn-up") this.pile.push(cardNamed(event.card as string) as Card);
      else if (kind === "demand") this.demand = tells.asked = event.shape as Shape;
      else if (kind === "reshuffle") this.reshuffled();
      else if (kind === "pick-two" || kind === "pick-three") {
        this.debt = event.count as number;
        this.debtor = Number(event.target);
      }
      if (kind === "deal" || kind === "draw" || kind === "pick") tells.count += 1;
    }
    return this;
  }

  /** The cards in the market and the other hands. */
  unseen(hand: readonly Card[]): Card[] {
    const seen = new Uint8Array(CARD_IDS);
    for (const { id } of this.pile) seen[id] = (seen[id] as number) + 1;
    for (const { id } of hand) seen[id] = (seen[id] as number) + 1;
    return this.deck.filter(({ id }) => {
      if (!seen[id]) return true;
      seen[id] -= 1;
      return false;
    });
  }

  private paying({ seat }: GameEvent): boolean {
    return this.debt > 0 && seat === this.debtor;
  }

  private played(tells: Tells, card: Card): void {
    const { barred } = tells;
    // Taking it for the oldest card that it could be claims the least about the rest.
    const place = Math.min(barred[card.id] as number, tells.count - 1);
    for (let id = 0; id < CARD_IDS; id++)
      if ((barred[id] as number) > place) barred[id] = (barred[id] as number) - 1;
    tells.count -= 1;
    tells.streak += 1;
    if (card.shape === tells.asked) tells.asked = null;
    this.pile.push(card);
    this.demand = null;
    this.debt = 0;
  }

  /** Whoever draws is taken to have had no match, even where the rules let them bluff. */
  private failed(tells: Tells): void {
    const top = this.pile[this.pile.length - 1] as Card;
    for (const card of this.deck) {
      if (playable(card, top, this.demand, this.debt, this.rules)) tells.barred[card.id] = tells.count;
    }
    if (!this.debt) {
      tells.streak = 0;
      if (tells.asked === (this.demand ?? top.shape)) tells.asked = null;
    }
    this.debt = 0;
  }

  private reshuffled(): void {
    for (const card of this.pile.splice(0, this.pile.length - 1)) {
      if (card !== WHOT) for (const tells of this.tells) tells.barred[card.id] = tells.count;
    }
  }
}
