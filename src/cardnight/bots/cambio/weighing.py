"""Each legal move, with the points that it gains and the chance of winning that it leaves."""

from typing import Final

from cardnight.bots.cambio.beliefs import Belief, Beliefs
from cardnight.bots.cambio.gains import Gains
from cardnight.bots.cambio.house import KIND_OF, KINDS
from cardnight.bots.cambio.prospects import if_calling, if_playing_on
from cardnight.games.cambio.moves import Move

MISS: Final = 10  # the points that a penalty card costs, as it comes unseen
NERVE: Final = 0.1
SURE: Final = 0.75
IMPATIENT_FROM_LAP: Final = 15
IMPATIENCE: Final = 0.04  # a lap; it outgrows any chance, so a round always ends


class Scales:
    def __init__(self, table: Beliefs) -> None:
        self.table, self.gains = table, Gains(table)

    def chance(self, move: Move) -> float:
        table = self.table
        if move.verb == "cambio":
            return if_calling(table)
        if move.verb == "draw" and table.view.caller is not None:
            # On a last turn a long shot beats a sure gain that falls short, so weigh each draw by itself.
            return sum(odds * if_playing_on(table, self.gains.holding(kind)) for kind, odds in table.draws)
        return if_playing_on(table, self.gain(move))

    def merit(self, move: Move) -> float:
        """What the bot chooses by. Points settle it where the chances are all but equal."""
        if self.table.view.phase != "choosing":
            return self.gain(move)
        if move.verb == "cambio":
            return 1000 if self.chance(move) + self.impatience >= SURE else -1000
        if self.table.view.caller is None:
            return self.gain(move)
        return self.chance(move) + self.gain(move) / 10_000

    @property
    def impatience(self) -> float:
        return IMPATIENCE * max(0, self.table.laps - IMPATIENT_FROM_LAP)

    def gain(self, move: Move) -> float:
        gains, view = self.gains, self.table.view
        cards = [self.table.at[slot] for slot in move.places]
        match move.verb:
            case "draw":
                return sum(odds * gains.holding(kind) for kind, odds in self.table.draws)
            case "take" if view.top:
                return gains.holding(KIND_OF[view.top], not gains.house.rules.take_must_replace)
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
            return (right - 1) * MISS * gains.house.rules.miss_penalty
        if one.seat == table.seat:
            return gains.costs[one]
        owed = sum(debt.giver == table.seat for debt in table.view.debts)
        # An owner who knows the card will snap it otherwise, and be a card down for nothing.
        denied = gains.stakes[one.seat] * gains.cost(one) if one.known_to(one.seat) else 0
        gifts = [mine for mine in gains.worst if mine.rank != rank][owed:]
        return gains.stealing(one, gifts[0]) + denied if gifts else -gains.stakes[one.seat] * one.mean
