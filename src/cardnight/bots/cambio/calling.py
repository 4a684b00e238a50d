"""When the hard bot calls: it compares two regressions, for a call and for playing on.

They are fitted against a mix of `medium` and `hard`, so that it plays well against either. The chances that
the coach quotes are against `hard` alone, and come from `prospects.py`.
"""

from math import exp
from typing import Final

from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.prospects import Features
from cardnight.games.cambio.rules import LOST_CALL

INPUTS: Final = (
    *("base", "showdown", "lead", "rivals", "total", "cards", "unseen"),
    *("leader's cards", "leader's unseen", "leader's exposed"),
)
# Log-odds for each of those, from `scripts/tune_cambio.py --calls`.
CALLING: Final = (0.323, 0.762, 0.178, 0.406, -0.147, -0.161, -0.229, -0.068, 0.348, -0.01)
PLAYING_ON: Final = (0.324, 0.126, 0.194, -0.421, 0.109, -0.441, -0.22, 0.496, 0.148, 0.111)
# A locked caller cannot be raided, which makes it another game.
LOCKED_CALLING: Final = (-0.258, 1.156, -0.351, -0.075, -0.448, 0.017, 0.077, 0.046, 0.281, 0.064)
LOCKED_PLAYING_ON: Final = (0.295, 0.063, 0.525, -0.161, 0.247, -0.302, -0.183, 0.206, 0.168, 0.137)

IMPATIENT_FROM_LAP: Final = 12
IMPATIENCE: Final = 0.04  # a lap; it outgrows any chance, so a round always ends
WIN: Final = 40  # the points of score that it would give for a win, when a call puts both at stake


class Call:
    """The case for a call, in chances of winning."""

    def __init__(self, table: Beliefs, features: Features) -> None:
        rules = table.kinds.rules
        self.chance = _fitted(LOCKED_CALLING if rules.caller_locked else CALLING, features)
        self.edge = self.chance - _fitted(LOCKED_PLAYING_ON if rules.caller_locked else PLAYING_ON, features)
        # The stakes count only against a call, as a later one could win its 0 as well.
        risk = (1 - self.chance) * LOST_CALL / WIN if rules.call_stakes else 0
        self.pays = self.edge > risk
        self.due = self.edge + IMPATIENCE * max(0, table.laps - IMPATIENT_FROM_LAP) > risk


def _fitted(weights: tuple[float, ...], features: Features) -> float:
    return 1 / (
        1 + exp(-sum([weight * features[name] for weight, name in zip(weights, INPUTS, strict=True)]))
    )
