"""The chance of winning: by calling now, by playing on, and in the final turns."""

from math import erf, exp, prod, sqrt
from typing import Final

from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.house import KINDS

EDGE: Final = 2.0
SPREAD: Final = 9.0
SWAPPERS: Final = ("jack", "queen", "king", "blind-swap")


def if_calling(table: Beliefs) -> float:
    """Each rival gets one more turn: to mend their hand, or with a picture card to raid the caller's."""
    house, mine = table.house, table.totals[table.seat]
    raid = 0.0
    if not house.rules.caller_locked:
        raid = sum(chance for kind, chance in table.draws if house.abilities[kind] in SWAPPERS)
    tie = 0 if house.rules.ties == "share" else -0.5
    chances = []
    for seat in table.rivals:
        lead = table.totals[seat] - mine + tie
        variance = table.variances[seat] + table.variances[table.seat]
        mend, doubt = _final_turn(table, seat)
        worst = max((one.mean for one in table.hands[seat]), default=0)
        swing = 2 * max(0, worst - mine / max(1, len(table.own)))
        quiet = _ahead(lead - mend, variance + doubt)
        chances.append((1 - raid) * quiet + raid * _ahead(lead - swing, variance + doubt))
    return prod(chances)


def if_playing_on(table: Beliefs, gain: float = 0) -> float:
    """After a move that gains this many points."""
    mine = table.totals[table.seat] - gain
    if table.view.caller is None:
        return 1 / (1 + sum(exp((mine - table.totals[seat] - EDGE) / SPREAD) for seat in table.rivals))
    chances = []
    for seat in table.rivals:
        mend, doubt = _final_turn(table, seat) if seat in table.view.final_turns else (0, 0)
        variance = table.variances[seat] + table.variances[table.seat] + doubt
        chances.append(_ahead(table.totals[seat] - mend - mine, variance))
    return prod(chances)


def _final_turn(table: Beliefs, seat: int) -> tuple[float, float]:
    """The mean and variance of what a rival sheds in one turn."""
    hand = table.hands[seat]
    if not hand:
        return 0, 0
    worst = max(one.mean + sqrt(one.variance) / 2 for one in hand)
    ranks = {one.rank for one in hand if one.known_to(seat)}
    mean = square = 0.0
    for kind, chance in table.draws:
        worth = table.house.worths[kind]
        shed = max(0, worst - worth, worth if KINDS[kind].rank in ranks else 0)
        mean, square = mean + chance * shed, square + chance * shed**2
    return mean + 0.5, square - mean**2 + 2


def _ahead(lead: float, variance: float) -> float:
    return (1 + erf(lead / sqrt(2 * (variance + 0.5)))) / 2
