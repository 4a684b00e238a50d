"""Each legal move, with the points that it gains and the chance of winning that it leaves."""

from functools import cached_property
from math import inf
from typing import Final

from cardnight.bots.cambio.beliefs import Belief, Beliefs
from cardnight.bots.cambio.calling import Call
from cardnight.bots.cambio.endgame import Endgame, hopeless
from cardnight.bots.cambio.gains import Gains
from cardnight.bots.cambio.kinds import KIND_OF, KINDS
from cardnight.bots.cambio.prospects import Features, Prospects
from cardnight.games.cambio.moves import Move
from cardnight.games.cambio.rules import outcome_of

MISS: Final = 10  # the points that a penalty card costs, as it comes unseen
BEATEN: Final = 0.01  # the chance of a caller who is known to be behind: the leader would have to slip
REUSES: Final = 2
RESIGNS_FROM_LAP: Final = 30  # it calls even a hand that is known to lose, as nobody else will end the round


class Scales:
    def __init__(self, table: Beliefs) -> None:
        self.table, self.gains, self.prospects = table, Gains(table), Prospects(table)
        self.legal: list[Move] = table.seen.legal
        self.endgame = None if table.view.caller is None else Endgame(table)

    def best(self) -> Move | None:
        """None is to sit out a race."""
        # Doing nothing goes first, so that it wins a tie with a step that gains nothing.
        moves: list[Move | None] = [*self.legal]
        if self.table.seen.may_pass:
            moves.insert(0, None)
        elif self.legal[-1].verb == "skip":
            moves.reverse()
        return max(moves, key=self._merit)

    def chance(self, move: Move) -> float:
        chance = self._answer(self.question(move))
        if self.endgame:
            return chance
        # Between a call and playing on, the bot's own rule has the last word on which is the better.
        favoured = move.verb == "cambio" and self.call.edge > 0 and not self._calls_beaten(move)
        return chance if favoured else min(chance, self.onward)

    def _answer(self, question: tuple[str, Features] | float) -> float:
        return self.prospects.chance(*question) if isinstance(question, tuple) else question

    def question(self, move: Move) -> tuple[str, Features] | float:
        """The regression that gives a move's chance, with its features; or the chance, if none is needed."""
        table, endgame = self.table, self.endgame
        if endgame:
            estimate = endgame.chance(move)
            if endgame.last and (
                hopeless(estimate) or estimate == 1 or all(one.card for one in table.at.values())
            ):
                return estimate
            return "ending", self.prospects.ending(estimate)
        if self._calls_beaten(move) and (table.kinds.rules.caller_locked or move.verb == "snap"):
            return BEATEN
        if move.verb == "cambio":
            return "calling", self._calling
        return "playing on", self._playing_on | self.prospects.falling_short(self._most - self.gain(move))

    @cached_property
    def onward(self) -> float:
        """Before a call, its chance after the best move that is not one."""
        chance, call = self.prospects.chance("playing on", self._playing_on), self.legal[-1]
        if call.verb == "cambio" and self.call.pays and not self._calls_beaten(call):
            return min(chance, self._answer(self.question(call)))
        return chance

    @cached_property
    def call(self) -> Call:
        return Call(self.table, self.prospects.now)

    @cached_property
    def _calling(self) -> Features:
        return self.prospects.calling() | {"edge": self.call.edge, "edge, ahead": max(0, self.call.edge)}

    @cached_property
    def _playing_on(self) -> Features:
        return self.prospects.playing_on(self._most) | {"call": self.call.chance, "edge": self.call.edge}

    @cached_property
    def _most(self) -> float:
        gains = [self.gain(move) for move in self.legal if move.verb != "cambio"]
        return max([*gains, 0] if self.table.seen.may_pass else gains)

    @cached_property
    def _drawing(self) -> float:
        return sum(odds * self.gains.holding(kind) for kind, odds in self.table.draws)

    def _merit(self, move: Move | None) -> float:
        """What the bot chooses by: its chance, or else points, where those rank the moves alike."""
        if self.endgame:
            return self._last_merit(move, self.endgame)
        if move is None:
            return 0
        if move.verb != "cambio":
            return self.gain(move)
        if self._calls_beaten(move) and self.table.laps < RESIGNS_FROM_LAP:
            return -inf
        return inf if self.call.due else -inf

    def _last_merit(self, move: Move | None, endgame: Endgame) -> float:
        """Any hope beats none, and a sure win beats a likely one. Of two equals, the lower score."""
        view = self.table.view
        if move and move.verb == "snap" and view.top and self.table.at[move.places[0]].rank != view.top.rank:
            # A miss raises its score, so it guesses only as a last resort.
            needed = endgame.last and hopeless(endgame.chance(None))
            return endgame.chance(move) / 10 - 0.5 if needed and not hopeless(endgame.chance(move)) else -inf
        chance = endgame.chance(move)
        return chance + (chance == 1) - hopeless(chance) + (self.gain(move) / 10_000 if move else 0)

    def _calls_beaten(self, move: Move) -> bool:
        """Whatever the unseen cards are, the hand that this move calls on would lose as it stands."""
        if move.verb == "snap":
            return self._goes_out_beaten(self.table.at[move.places[0]])
        return move.verb == "cambio" and self._loses_call(self.table.hands)

    def _goes_out_beaten(self, snapped: Belief) -> bool:
        """This snap would leave it no cards, which is a call, against a hand that is known to beat none."""
        table, debts = self.table, self.table.view.debts
        receivers = [debt.receiver for debt in debts if debt.giver == table.seat]
        if self.endgame or len(table.own) > len(receivers) + 1:
            return False
        if not table.view.top or snapped.rank != table.view.top.rank:
            return False
        if not all(table.hands) or any(debt.giver != table.seat for debt in debts):
            return False  # the call may be someone else's, or a rival's gift may change the hands
        hands = [[one for one in hand if one is not snapped] for hand in table.hands]
        for receiver in (*receivers, snapped.seat):
            if hands[table.seat] and receiver != table.seat:
                hands[receiver].append(hands[table.seat].pop())
        return self._loses_call(hands)

    def _loses_call(self, hands: list[list[Belief]]) -> bool:
        table = self.table
        totals = [table.bounds(hand)[seat != table.seat] for seat, hand in enumerate(hands)]
        return table.seat not in outcome_of(totals, table.seat, table.kinds.rules).winners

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
        if self._goes_out_beaten(one):
            return -MISS
        if one.seat == table.seat:
            return gains.costs[one]
        owed = sum(debt.giver == table.seat for debt in table.view.debts)
        # An owner who knows the card will snap it otherwise, and be a card down for nothing.
        denied = gains.stakes[one.seat] * gains.cost(one) if one.known_to(one.seat) else 0
        gifts = [mine for mine in gains.worst if mine.rank != rank][owed:]
        return gains.stealing(one, gifts[0]) + denied if gifts else -gains.stakes[one.seat] * one.mean
