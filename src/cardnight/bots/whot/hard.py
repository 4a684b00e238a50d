"""The hard Whot bot, which is also the coach."""

from random import Random
from typing import Final

from cardnight.bots.bot import Seen
from cardnight.bots.coach import Advice
from cardnight.bots.whot.advice import explain
from cardnight.bots.whot.features import features
from cardnight.bots.whot.guess import Guesser, guesser
from cardnight.bots.whot.memory import Memory
from cardnight.bots.whot.network import chance_of
from cardnight.bots.whot.position import Position, gist
from cardnight.bots.whot.runs import lines_from
from cardnight.games.whot.moves import Move

ALMOST_SURE: Final = 0.999999
"""Only a line that goes out is given 1."""

FULL_HAND: Final = 8
"""Under `decking` it pays to hoard cards, but that makes a long, dull round. With this many, it plays."""


class Hard:
    """Works out what the others could hold, searches the runs that keep its turn, and judges where each
    ends with a small network trained by self-play. It uses no luck.
    """

    def choose(self, seen: Seen, random: Random) -> str:
        legal: list[Move] = seen.legal
        if len(legal) == 1:
            return legal[0]
        position, guess_at = _read(seen)
        return _best(_weigh(position, guess_at), position)

    def chances(self, seen: Seen, random: Random) -> dict[str, float]:
        if seen.view.announcing is not None:
            return {}
        by_gist = {gist(move): chance for move, chance in _weigh(*_read(seen)).items()}
        return {move: by_gist[gist(move)] for move in seen.legal}

    def advise(self, seen: Seen, random: Random) -> Advice:
        if seen.view.announcing is not None:
            return Advice(str(seen.legal[0]), "announce" if len(seen.view.hand) == 1 else "announce-semi")
        position, guess_at = _read(seen)
        chances = _weigh(position, guess_at)
        move = _best(chances, position)
        return Advice(str(move), *explain(move, chances[move], position, guess_at))


def _read(seen: Seen) -> tuple[Position, Guesser]:
    position = Position.of(seen)
    memory = Memory(position.rules, seen.players).watch(seen.history)
    return position, guesser(memory.tells, memory.unseen(position.hand))


def _weigh(position: Position, guess_at: Guesser) -> dict[Move, float]:
    chances: dict[Move, float] = {}
    for first, end in lines_from(position):
        # Rounded, so that equal moves tie alike in both languages.
        chance = 1.0 if end.won else min(ALMOST_SURE, round(chance_of(features(end, guess_at)), 6))
        chances[first] = max(chance, chances.get(first, 0.0))
    return chances


def _best(chances: dict[Move, float], position: Position) -> Move:
    """Of equal moves, the first that sheds the most cards at once."""
    full = position.rules.decking and len(position.hand) >= FULL_HAND
    plays = [move for move in chances if move.cards or not full]
    return max(plays or chances, key=lambda move: (chances[move], len(move.cards)))
