"""Each legal move, with the points that it gains and the chance of winning that it leaves."""

from functools import cached_property
from typing import Final

from cardnight.bots.cambio.beliefs import Belief, Beliefs
from cardnight.bots.cambio.gains import Gains
from cardnight.bots.cambio.kinds import KIND_OF, KINDS
from cardnight.bots.cambio.prospects import Prospects
from cardnight.games.cambio.moves import Move, move_of
from cardnight.games.cambio.rules import LOST_CALL

MISS: Final = 10  # the points that a penalty card costs, as it comes unseen
REUSES: Final = 2
IMPATIENT_FROM_LAP: Final = 12
IMPATIENCE: Final = 0.04  # a lap; it outgrows any chance, so a round always ends
WIN: Final = 40  # the points of score that it would give for a win, when a call puts both at stake


class Scales:
    def __init__(self, table: Beliefs) -> None:
        self.table, self.gains = table, Gains(table)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.table)

    def chance(self, move: Move) -> float:
        table, after = self.table, self.prospects.if_playing_on
        if move.verb == "cambio":
            return self.prospects.if_calling()
        if table.view.caller is None:
            return after(self.gain(move) - self._par)
        # On a last turn a long shot beats a sure gain that falls short, so each outcome is weighed by itself.
        match move.verb:
            case "draw":
                return min(1, sum(odds * self._last_use(kind, True) for kind, odds in table.draws))
            case "take" if table.view.top:
                return self._last_use(KIND_OF[table.view.top], not table.kinds.rules.take_must_replace)
            case "replace":
                return after(self.gain(move), table.at[move.places[0]].variance)
        return after(self.gain(move))

    def _last_use(self, kind: int, may_discard: bool) -> float:
        gains, after = self.gains, self.prospects.if_playing_on
        uses = [after(gains.replacing(kind, old), old.variance) for old in self.table.own]
        return max([*uses, after(gains.discarding(kind))] if may_discard else uses)

    @cached_property
    def _par(self) -> float:
        """The gain that the fitted chance of playing on already allows for."""
        view = self.table.view
        if view.caller is not None or view.phase not in ("choosing", "holding"):
            return 0
        if view.phase == "holding":
            return self._drawing
        return max(self._drawing, self.gain(move_of(self.table.seat, "take")))

    @cached_property
    def _drawing(self) -> float:
        return sum(odds * self.gains.holding(kind) for kind, odds in self.table.draws)

    def merit(self, move: Move) -> float:
        """What the bot chooses by: its chance, or else points, where those rank the moves alike."""
        view = self.table.view
        if view.phase != "choosing" and (view.phase != "holding" or view.caller is None):
            return self.gain(move)
        if move.verb == "cambio":
            return self.chance(move) - self.risk + self.impatience
        if view.caller is None:
            return self.chance(move)
        return self.chance(move) + self.gain(move) / 10_000  # of two sure things, the lower score

    @property
    def risk(self) -> float:
        """What `call_stakes` takes off a call, as a chance. A later call could win its 0 as well."""
        if not self.table.kinds.rules.call_stakes:
            return 0
        return (1 - self.prospects.if_calling()) * LOST_CALL / WIN

    @property
    def impatience(self) -> float:
        return IMPATIENCE * max(0, self.table.laps - IMPATIENT_FROM_LAP)

    def gain(self, move: Move) -> float:
        gains, view = self.gains, self.table.view
        cards = [self.table.at[slot] for slot in move.places]
        match move.verb:
            case "draw":
                return self._drawing
            case "take" if view.top:
                # Two players could undo each other's swaps with one queen for ever, so it lets the card go.
                stale = self.table.reuses >= REUSES and view.caller is None
                return gains.holding(KIND_OF[view.top], not (stale or gains.kinds.rules.take_must_replace))
            case "replace" if view.held:
                return gains.replacing(KIND_OF[view.held], *cards)
            case "discard" if view.held:
                return gains.discarding(KIND_OF[view.held])
            case "snap" if view.top:
                return self._snapping(view.top.rank, *cards)
            case "give":
                return gains.costs[cards[0]] + gains.stakes[view.debts[0].receiver] * cards[0].mean
            case "look" if view.phase == "looking":
                return gains.looking(view.ability, *cards)
            case "swap":
                return gains.swapping(*cards)
        return 0

    def _snapping(self, rank: str, one: Belief) -> float:
        gains, table = self.gains, self.table
        if one.rank != rank:
            right = sum(odds for kind, odds in one.odds if KINDS[kind].rank == rank)
            return (right - 1) * MISS * gains.kinds.rules.miss_penalty
        if one.seat == table.seat:
            return gains.costs[one]
        owed = sum(debt.giver == table.seat for debt in table.view.debts)
        # An owner who knows the card will snap it otherwise, and be a card down for nothing.
        denied = gains.stakes[one.seat] * gains.cost(one) if one.known_to(one.seat) else 0
        gifts = [mine for mine in gains.worst if mine.rank != rank][owed:]
        return gains.stealing(one, gifts[0]) + denied if gifts else -gains.stakes[one.seat] * one.mean
