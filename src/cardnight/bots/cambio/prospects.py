"""The chance of winning if everyone plays as `hard` does, from regressions fitted by tune_cambio.py."""

from functools import cached_property
from importlib.resources import files
from math import exp, log, log1p, prod, sqrt
from typing import Final

from msgspec import json

from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.endgame import SLIM, TIE, below, mending
from cardnight.bots.cambio.kinds import KIND_OF, SWAPPERS

Features = dict[str, float]

# The log-odds of each feature, for each model that `Prospects.model` names. A feature with none counts 0.
WEIGHTS: Final = json.decode(
    files(__package__).joinpath("weights.json").read_bytes(), type=dict[str, Features]
)

RAID_FROM_PILE: Final = 0.6  # the chance that the next player sees what a picture card on the pile can do
SPREAD: Final = 9  # the points of lead that multiply the odds by about e, with turns still to come
DRIFT: Final = 30  # the variance that the coming turns add to a lead
# A better move must never get a lower chance, so the weights of these features are fitted to be at least 0.
RISING: Final = ("shortfall", "estimate")


class Prospects:
    def __init__(self, table: Beliefs) -> None:
        self._table = table

    def model(self, question: str) -> str:
        """A locked caller cannot be raided, which makes it another game. So does a third player.

        With stakes on it too, a call comes from a better hand.
        """
        rules, duel = self._table.kinds.rules, len(self._table.rivals) == 1
        calls = "open" if not rules.caller_locked else "stakes" if rules.call_stakes else "locked"
        return f"{question}, {calls}, {'two' if duel else 'more'}"

    def chance(self, question: str, features: Features) -> float:
        weights = WEIGHTS[self.model(question)]
        log_odds = sum([weights.get(name, 0) * value for name, value in features.items()])
        return 1 / (1 + exp(-max(-9, min(9, log_odds))))

    @cached_property
    def now(self) -> Features:
        """The table as it stands, before a call."""
        return self._position | self._standing(0) | {"showdown": _log_odds(self._showdown)}

    def calling(self) -> Features:
        return self._position | self._standing(0) | _bends("showdown", self._showdown) | self._left_on_pile()

    def playing_on(self, gain: float) -> Features:
        """Where its best move, short of a call, gains this many points."""
        table, view = self._table, self._table.view
        owed = sum((debt.receiver == table.seat) - (debt.giver == table.seat) for debt in view.debts)
        acting = view.turn == table.seat
        features: Features = {
            view.phase: 1,
            f"gain, {view.phase}": gain / SPREAD,
            "showdown": _log_odds(self._showdown),
            "owed": owed,
            "plays next": view.phase != "opening" and (view.turn + 1) % len(table.hands) == table.seat,
            "plays first": view.phase == "opening" and acting,
            "swap to come": (1 if acting else -1)
            * (view.phase in ("snapping", "giving") and view.ability in SWAPPERS),
            "going out": len(table.own) == 1 and gain > 0 and view.phase == "snapping",
        }
        features |= self._position | self._standing(gain)
        return features | {"lead, late": features["lead"] * features["laps"]}

    def falling_short(self, points: float) -> Features:
        """What a move adds to `playing_on` if it gains this many points fewer than the best."""
        return {
            f"shortfall, {self._table.view.phase}": -points / SPREAD,
            "shortfall, root": -sqrt(points / SPREAD),
        }

    def ending(self, estimate: float) -> Features:
        """After a call, where `Endgame` gives a move this chance."""
        table, view = self._table, self._table.view
        waiting = sum(seat != table.seat for seat in view.final_turns)
        stage = "early" if view.final_turns else "last"
        done = [one for seat in table.rivals if seat not in view.final_turns for one in table.hands[seat]]
        calling = view.caller == table.seat
        features = {
            stage: 1,
            "rivals to play": log1p(waiting),
            "turn to come": table.seat in view.final_turns,
            "caller": calling,
            "unseen, own": sum(not one.card for one in table.own),
            "unseen, caller": 0 if calling else sum(not one.card for one in table.hands[view.caller or 0]),
            "unseen, done": log1p(sum(not one.card for one in done)),
            "choosing": view.phase == "choosing",
            "rival's swap": view.turn != table.seat and view.ability in SWAPPERS,
        }
        return features | _bends(f"estimate, {stage}", estimate)

    @cached_property
    def _leader(self) -> int:
        return min(self._table.rivals, key=self._table.totals.__getitem__)

    @cached_property
    def _position(self) -> Features:
        table, leader = self._table, self._leader
        own, theirs = table.own, table.hands[leader]
        ranks = [one.rank for one in own if one.rank]
        return {
            "base": 1,
            "rivals": log(len(table.rivals)),
            "stakes": table.kinds.rules.call_stakes,
            "laps": log1p(min(table.laps, 15)),
            "total": table.totals[table.seat] / SPREAD,
            "cards": len(own),
            "cards, log": log1p(len(own)),
            "unseen": sum(not one.card for one in own),
            "exposed": sum(one.known_to(leader) for one in own),
            "pairs": len(ranks) - len(set(ranks)),
            "worst": max((one.mean for one in own), default=0) / SPREAD,
            "best": min((one.mean for one in own), default=0) / SPREAD,
            "leader's total": table.totals[leader] / SPREAD,
            "leader's cards": len(theirs),
            "leader's cards, log": log1p(len(theirs)),
            "leader's unseen": sum(not one.known_to(leader) for one in theirs),
            "leader's exposed": sum(bool(one.card) for one in theirs),
            "leader's best": min((one.mean for one in theirs), default=0) / SPREAD,
            "fewest cards": log1p(min(len(table.hands[seat]) for seat in table.rivals)),
        }

    def _standing(self, gain: float) -> Features:
        table = self._table
        total = table.totals[table.seat] - gain
        behind = sum(exp((total - table.totals[seat]) / SPREAD) for seat in table.rivals)
        lowest = prod(self._beats(seat, gain, DRIFT) for seat in table.rivals)
        return {"lead": -log(behind), "lowest": lowest, "low total": exp(-max(0, total) / 4)}

    def _left_on_pile(self) -> Features:
        """What a call leaves for the next player to take."""
        table, top = self._table, self._table.view.top
        hand = table.hands[(table.seat + 1) % len(table.hands)]
        saving = max((one.mean for one in hand), default=0) - table.kinds.worth(top) if top else 0
        return {
            "saving on pile": max(0, saving) / SPREAD,
            "raid on pile": self._raid_on_pile,
            "ahead, raid on pile": self._raid_on_pile * self._showdown,
        }

    @cached_property
    def _raid_on_pile(self) -> bool:
        kinds, top = self._table.kinds, self._table.view.top
        return bool(top and kinds.abilities[KIND_OF[top]] in SWAPPERS and not kinds.rules.take_must_replace)

    @cached_property
    def _showdown(self) -> float:
        """If it called, each rival would mend their hand, or with a picture card raid the caller's."""
        table, kinds = self._table, self._table.kinds
        drawn = sum(chance for kind, chance in table.draws if kinds.abilities[kind] in SWAPPERS)
        average = table.totals[table.seat] / max(1, len(table.own))
        chance = 1.0
        for seat in table.rivals:
            raid = (
                RAID_FROM_PILE
                if self._raid_on_pile and seat == (table.seat + 1) % len(table.hands)
                else drawn
            )
            raid *= not kinds.rules.caller_locked
            swing = 2 * max([0, *(one.mean - average for one in table.hands[seat])])
            shed, spread = mending(table, seat, table.hands[seat])
            chance *= (1 - raid) * self._beats(seat, -shed, spread) + raid * self._beats(seat, -swing, spread)
        return min(0.995, max(0.005, chance))

    def _beats(self, seat: int, gain: float, spread: float) -> float:
        """The chance of ending below a rival as the caller."""
        table = self._table
        lead = table.totals[seat] - table.totals[table.seat] + gain + TIE[table.kinds.rules.ties]
        return below(lead, table.variances[seat] + table.variances[table.seat] + spread)


def _log_odds(chance: float) -> float:
    chance = min(1 - SLIM, max(SLIM, chance))
    return log(chance / (1 - chance))


def _bends(name: str, chance: float) -> Features:
    """A chance's log-odds in four stretches, so that a regression can bend it."""
    value = _log_odds(chance)
    return {
        f"{name}, very low": min(0, value + 2.5),
        f"{name}, low": max(-2.5, min(0, value)),
        f"{name}, high": max(0, min(2.5, value)),
        f"{name}, very high": max(0, value - 2.5),
    }
