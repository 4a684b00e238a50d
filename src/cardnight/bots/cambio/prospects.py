"""The chance of winning: by calling now, by playing on, and in the final turns."""

from math import erf, exp, log, prod, sqrt
from typing import Final

from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.kinds import KIND_OF, KINDS

# Log-odds for each of `Prospects.features`, fitted to rounds among bots by scripts/tune_cambio.py.
CALLING: Final = (0.323, 0.762, 0.178, 0.406, -0.147, -0.161, -0.229, -0.068, 0.348, -0.01)
PLAYING_ON: Final = (0.324, 0.126, 0.194, -0.421, 0.109, -0.441, -0.22, 0.496, 0.148, 0.111)
# A locked caller cannot be raided, which makes it another game.
LOCKED_CALLING: Final = (-0.258, 1.156, -0.351, -0.075, -0.448, 0.017, 0.077, 0.046, 0.281, 0.064)
LOCKED_PLAYING_ON: Final = (0.295, 0.063, 0.525, -0.161, 0.247, -0.302, -0.183, 0.206, 0.168, 0.137)

SWAPPERS: Final = ("jack", "queen", "king", "blind-swap")
RAID_FROM_PILE: Final = 0.6  # the chance that the next player sees what a picture card on the pile can do
SPREAD: Final = 9  # the points of lead that multiply the odds by e, with turns still to come
TIE: Final = {"share": 0, "caller-loses": -0.5, "caller-wins": 0.5}  # as points of lead for the caller


class Prospects:
    def __init__(self, table: Beliefs) -> None:
        self._table = table
        view, locked = table.view, table.kinds.rules.caller_locked
        self._calling = LOCKED_CALLING if locked else CALLING
        self._playing_on = LOCKED_PLAYING_ON if locked else PLAYING_ON
        to_play = table.rivals if view.caller is None else view.final_turns
        self._mending = {seat: self._final_turn(seat) for seat in to_play if seat != table.seat}
        self.features = self._describe() if view.caller is None else []

    def if_calling(self) -> float:
        return self._fitted(self._calling)

    def if_playing_on(self, gain: float, settled: float = 0) -> float:
        """After gaining these points, and shedding the variance of a replaced card.

        Before a call, the points count from what the turn is expected to gain.
        """
        table = self._table
        if table.view.caller is None:
            return self._fitted(self._playing_on, gain / SPREAD)
        mended = {seat: mean for seat, (mean, _) in self._mending.items()}
        return prod(self._beats(seat, gain - mended.get(seat, 0), settled) for seat in table.rivals)

    def _fitted(self, weights: tuple[float, ...], shift: float = 0) -> float:
        log_odds = sum(weight * value for weight, value in zip(weights, self.features, strict=True))
        return 1 / (1 + exp(-log_odds - shift))

    def _describe(self) -> list[float]:
        table = self._table
        leader = min(table.rivals, key=table.totals.__getitem__)
        behind = sum(exp((table.totals[table.seat] - table.totals[seat]) / SPREAD) for seat in table.rivals)
        showdown = min(0.995, max(0.005, self._showdown()))
        return [
            1,
            log(showdown / (1 - showdown)),
            -log(behind),
            log(len(table.rivals)),
            table.totals[table.seat] / SPREAD,
            len(table.own),
            sum(not one.card for one in table.own),
            len(table.hands[leader]),
            sum(not one.known_to(leader) for one in table.hands[leader]),
            sum(bool(one.card) for one in table.hands[leader]),
        ]

    def _showdown(self) -> float:
        """If it called, each rival would mend their hand, or with a picture card raid the caller's."""
        table, kinds = self._table, self._table.kinds
        drawn = sum(chance for kind, chance in table.draws if kinds.abilities[kind] in SWAPPERS)
        top = table.view.top
        on_pile = top and kinds.abilities[KIND_OF[top]] in SWAPPERS and not kinds.rules.take_must_replace
        average = table.totals[table.seat] / max(1, len(table.own))
        chance = 1.0
        for seat in table.rivals:
            raid = RAID_FROM_PILE if on_pile and seat == (table.seat + 1) % len(table.hands) else drawn
            raid *= not kinds.rules.caller_locked
            swing = 2 * max([0, *(one.mean - average for one in table.hands[seat])])
            chance *= (1 - raid) * self._beats(seat, -self._mending[seat][0]) + raid * self._beats(
                seat, -swing
            )
        return chance

    def _beats(self, seat: int, gain: float, settled: float = 0) -> float:
        """The chance of ending below a rival, taking both totals as normal."""
        table = self._table
        lead = table.totals[seat] - table.totals[table.seat] + gain
        if table.view.caller in (None, table.seat):
            lead += TIE[table.kinds.rules.ties]
        elif seat == table.view.caller:
            lead -= TIE[table.kinds.rules.ties]
        variance = table.variances[seat] + table.variances[table.seat] + self._mending.get(seat, (0, 0))[1]
        return (1 + erf(lead / sqrt(2 * max(0, variance - settled) + 0.01))) / 2

    def _final_turn(self, seat: int) -> tuple[float, float]:
        """The mean and variance of what a rival sheds in one turn, with a little over for unseen pairs."""
        table = self._table
        hand = table.hands[seat]
        if not hand:
            return 0, 0
        worst = max(one.mean + sqrt(one.variance) / 2 for one in hand)
        ranks = {one.rank for one in hand if one.known_to(seat)}
        mean = square = 0.0
        for kind, chance in table.draws:
            worth = table.kinds.worths[kind]
            shed = max(0, worst - worth, worth if KINDS[kind].rank in ranks else 0)
            mean, square = mean + chance * shed, square + chance * shed**2
        return mean + 0.5, square - mean**2 + 2
