/** Classic Whot as a boardgame.io game. A finished round is dealt again in place, which spares it a new match. */

export interface Whot {
  hands: string[][];
  deck: string[];
  pile: string[];
  debt: number;
  demand: string | null;
  announcing: boolean;
  next: number;
}

export type View = Pick<Whot, "debt" | "demand" | "announcing"> & { hand: string[]; top: string };

interface Context {
  G: Whot;
  ctx: { currentPlayer: string };
  random: { Shuffle<T>(cards: T[]): T[] };
  events: { endTurn(to: { next: string }): void };
}

const LONG = [1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14];
const SHORT = [1, 2, 3, 5, 7, 10, 11, 13, 14];
const NUMBERS = { circle: LONG, triangle: LONG, cross: SHORT, square: SHORT, star: [1, 2, 3, 4, 5, 7, 8] };
const DECK = [
  ...Object.entries(NUMBERS).flatMap(([shape, numbers]) => numbers.map((number) => `${shape}-${number}`)),
  ...Array<string>(5).fill("whot-20"),
];
const SPECIAL = [1, 2, 5, 14, 20];
const INVALID_MOVE = "INVALID_MOVE";

const shapeOf = (card: string) => card.slice(0, card.indexOf("-"));
const numberOf = (card: string) => Number(card.slice(card.indexOf("-") + 1));

export function playable(card: string, { top, debt, demand }: Omit<View, "hand" | "announcing">): boolean {
  if (debt) return numberOf(top) === 2 && numberOf(card) === 2;
  if (numberOf(card) === 20) return true;
  return demand
    ? shapeOf(card) === demand
    : shapeOf(card) === shapeOf(top) || numberOf(card) === numberOf(top);
}

function deal({ random }: Pick<Context, "random">): Whot {
  const deck = random.Shuffle(DECK);
  const hands = [0, 1, 2, 3].map(() => deck.splice(0, 5));
  const pile = deck.splice(0, deck.findIndex((card) => !SPECIAL.includes(numberOf(card))) + 1);
  return { hands, deck, pile, debt: 0, demand: null, announcing: false, next: 0 };
}

/** False if the cards ran out. */
function pick({ G, random }: Context, seat: number, count: number): boolean {
  for (let left = count; left > 0; left--) {
    if (!G.deck.length) G.deck = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
    const card = G.deck.pop();
    if (!card) return false;
    G.hands[seat].push(card);
  }
  return true;
}

function passTo(context: Context, seat: number, goesOn: boolean): void {
  if (!goesOn) Object.assign(context.G, deal(context));
  context.events.endTurn({ next: String(seat % 4) });
}

const facing = (G: Whot) => ({ top: G.pile[G.pile.length - 1], debt: G.debt, demand: G.demand });

function play(context: Context, card: string, shape: string) {
  const { G } = context;
  const seat = Number(context.ctx.currentPlayer);
  const hand = G.hands[seat];
  if (G.announcing || !hand.includes(card) || !playable(card, facing(G))) return INVALID_MOVE;
  G.pile.push(...hand.splice(hand.indexOf(card), 1));
  const number = numberOf(card);
  G.demand = number === 20 ? shape : null;
  G.debt += number === 2 ? 2 : number === 5 ? 3 : 0;
  G.next = seat + (number === 1 ? 2 : 1);
  const goesOn =
    hand.length > 0 && (number !== 14 || [1, 2, 3].every((n) => pick(context, (seat + n) % 4, 1)));
  G.announcing = goesOn && hand.length === 1;
  if (!G.announcing) passTo(context, G.next, goesOn);
}

function draw(context: Context) {
  const { G } = context;
  const seat = Number(context.ctx.currentPlayer);
  const table = facing(G);
  if (G.announcing || (!G.debt && G.hands[seat].some((card) => playable(card, table)))) return INVALID_MOVE;
  G.debt = 0;
  passTo(context, seat + 1, pick(context, seat, table.debt || 1));
}

function announce(context: Context) {
  if (!context.G.announcing) return INVALID_MOVE;
  context.G.announcing = false;
  passTo(context, context.G.next, true);
}

export const whot = {
  name: "whot",
  disableUndo: true,
  setup: deal,
  moves: {
    play: { move: play, client: false },
    draw: { move: draw, client: false },
    announce: { move: announce, client: false },
  },
  playerView: ({ G, playerID }: { G: Whot; playerID: string }) => ({
    ...facing(G),
    hand: G.hands[Number(playerID)],
    counts: G.hands.map((hand) => hand.length),
    pile: G.pile.length,
    deck: G.deck.length,
    announcing: G.announcing,
  }),
};
