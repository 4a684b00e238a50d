"""The chance of winning after each move, and which of them the hard bot makes."""

from math import floor
from typing import Final, NamedTuple

from cardnight.bots.whot.endings import ALMOST_SURE, STILL_ALIVE, Endings
from cardnight.bots.whot.features import features, table_kind
from cardnight.bots.whot.guess import Guesses
from cardnight.bots.whot.network import chance_of
from cardnight.bots.whot.position import Position
from cardnight.bots.whot.runs import lines_from
from cardnight.games.whot.moves import Move

FULL_HAND: Final = 8
"""Under `decking` it pays to hoard cards, but that makes a long, dull round. With this many, it plays."""


class Weighed(NamedTuple):
    move: Move
    end: Position  # of its best line
    chance: float


def weigh(guesses: Guesses) -> list[Weighed]:
    """Each move from the position that the guesses start from."""
    endings = Endings(guesses)
    best: dict[Move, Weighed] = {}
    for move, end in lines_from(guesses.start):
        exact = endings.chance(end)
        if exact is None:
            exact = min(ALMOST_SURE, max(STILL_ALIVE, chance_of(features(end, guesses), table_kind(end))))
        # Rounded, so that equal moves tie alike in both languages.
        chance = floor(1e6 * exact + 0.5) / 1e6
        if move not in best or chance > best[move].chance:
            best[move] = Weighed(move, end, chance)
    return list(best.values())


def best_of(moves: list[Weighed], position: Position) -> Weighed:
    """Of equal moves, the first that sheds the most cards at once.

    A full hand goes to market only to win a count or escape a loss. If every move loses, it makes one that
    does not end the round there and then.
    """
    if not any(one.chance for one in moves):
        afters = [(one, position.after(one.move)) for one in moves]
        moves = [one for one, after in afters if after.market >= after.debt] or moves
    plays = [one for one in moves if one.move.cards or one.end.market < 0]
    full = position.rules.decking and len(position.hand) >= FULL_HAND
    willing = plays if full and any(one.chance >= STILL_ALIVE for one in plays) else moves
    return max(willing, key=lambda one: (one.chance, len(one.move.cards)))
