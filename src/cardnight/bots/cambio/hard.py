"""The hard Cambio bot, which is also the coach."""

from random import Random

from cardnight.bots.bot import Seen
from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.explaining import explain
from cardnight.bots.cambio.memory import Memory
from cardnight.bots.cambio.weighing import Scales
from cardnight.bots.coach import Advice
from cardnight.games.cambio.moves import Move


class Hard:
    """It forgets nothing, and weighs each move in closed form: no search, and no luck."""

    def choose(self, seen: Seen, random: Random) -> str | None:
        if seen.may_pass and not _knows_a_match(seen):
            return None  # most races, which must be quick
        return _best(seen, Scales(Beliefs(seen)))

    def advise(self, seen: Seen, random: Random) -> Advice:
        scales = Scales(Beliefs(seen))
        return explain(_best(seen, scales), scales, seen.legal)

    def chances(self, seen: Seen, random: Random) -> dict[str, float]:
        scales = Scales(Beliefs(seen))
        return {move: scales.chance(move) for move in seen.legal}


def _best(seen: Seen, scales: Scales) -> Move | None:
    legal: list[Move] = seen.legal
    # `skip` is listed last and goes first here, so that it wins a tie with a step that gains nothing.
    move = max(legal[::-1] if legal[-1].verb == "skip" else legal, key=scales.merit)
    return None if seen.may_pass and scales.merit(move) <= 0 else move


def _knows_a_match(seen: Seen) -> bool:
    return any(found.card.rank == seen.view.top.rank for found in Memory(seen.history).places.values())
