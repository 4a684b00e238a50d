"""The hard Whot bot, which is also the coach."""

from random import Random
from typing import Final

from cardnight.bots.bot import Seen
from cardnight.bots.coach import Advice
from cardnight.bots.whot.advice import explain
from cardnight.bots.whot.guess import Guesses
from cardnight.bots.whot.memory import Memory
from cardnight.bots.whot.position import Position, gist
from cardnight.bots.whot.weighing import best_of, weigh
from cardnight.games.whot.moves import Move

TIRING_RESHUFFLES: Final = 3
"""After this many it stops reading hands. A table of bots that know them can block each other for hours."""


class Hard:
    """Works out what the others could hold, searches the runs that keep its turn, and judges where each
    ends with a small network trained by self-play. It uses no luck.
    """

    def choose(self, seen: Seen, random: Random) -> str:
        legal: list[Move] = seen.legal
        if len(legal) == 1:
            return legal[0]
        guesses = guesses_from(seen)
        return best_of(weigh(guesses), guesses.start).move

    def chances(self, seen: Seen, random: Random) -> dict[str, float]:
        if seen.view.announcing is not None:
            return {}
        by_gist = {gist(one.move): one.chance for one in weigh(guesses_from(seen))}
        return {move: by_gist[gist(move)] for move in seen.legal}

    def advise(self, seen: Seen, random: Random) -> Advice:
        if seen.view.announcing is not None:
            return Advice(str(seen.legal[0]), "announce" if len(seen.view.hand) == 1 else "announce-semi")
        guesses = guesses_from(seen)
        best = best_of(weigh(guesses), guesses.start)
        return Advice(str(best.move), *explain(best, guesses))


def guesses_from(seen: Seen) -> Guesses:
    position = Position.of(seen)
    tired = sum(event.kind == "reshuffle" for event in seen.history) >= TIRING_RESHUFFLES
    followed = [] if tired else [seat for seat in range(seen.players) if seat != seen.seat]
    return Guesses(Memory(position.rules, seen.players, followed).watch(seen.history), position)
