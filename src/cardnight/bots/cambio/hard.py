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
    """It forgets nothing and uses no luck. It weighs moves in points, and after a call searches its turn."""

    def choose(self, seen: Seen, random: Random) -> str | None:
        legal: list[Move] = seen.legal
        last_turn = seen.view.caller is not None and not seen.view.final_turns
        if seen.may_pass and not last_turn and not _knows_a_match(seen):
            return None  # most races, which must be quick
        if not seen.may_pass and (len(legal) == 1 or seen.view.phase == "opening"):
            return legal[0]
        return Scales(Beliefs(seen)).best()

    def advise(self, seen: Seen, random: Random) -> Advice:
        return explain(Scales(Beliefs(seen)))

    def chances(self, seen: Seen, random: Random) -> dict[str, float]:
        scales = Scales(Beliefs(seen))
        return {move: scales.chance(move) for move in seen.legal}


def _knows_a_match(seen: Seen) -> bool:
    return any(found.card.rank == seen.view.top.rank for found in Memory(seen.history).places.values())
