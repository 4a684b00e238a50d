import type { Bot, Random } from "./bot";

function anyOf<T>(choices: T[], random: Random): T {
  return choices[Math.floor(random() * choices.length)] as T;
}

/** Plays a random playable card, names a random shape, and announces its last card. */
export const easy: Bot = {
  async choose({ view, legal }, random) {
    const waysToPlay = (card: string) => legal.filter((move) => move.card?.name === card);
    const playable = view.hand.filter((card) => waysToPlay(card).length);
    // With no card to play there is one move left: the market, or "Last card!", which it never forgets.
    if (!playable.length) return anyOf(legal, random);
    // It never draws by choice, so it answers a pick whenever it can.
    // The card is chosen first, or a Whot, with its five moves, would be five times as likely.
    return anyOf(waysToPlay(anyOf(playable, random)), random);
  },
};
