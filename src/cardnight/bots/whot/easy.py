"""The easy Whot bot."""

from random import Random

from cardnight.bots.bot import Seen
from cardnight.games.whot.moves import Move


class Easy:
    """Plays a random playable card, decks and names a shape at random, and never forgets a call."""

    def choose(self, seen: Seen, random: Random) -> str:
        legal: list[Move] = seen.legal
        # The card is chosen first, or a Whot, with its five moves, would be five times as likely.
        playable = [card for card in seen.view.hand if any(move.card == card for move in legal)]
        if not playable:
            return legal[0]
        card = random.choice(playable)
        return random.choice([move for move in legal if move.card == card])
