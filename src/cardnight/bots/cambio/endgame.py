"""After a call: the chance of winning that each move leaves, found by trying every way to finish the turn.

A chance is exactly 0 or 1 only where no unseen card and no rival's move can change the result.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from math import erf, sqrt
from typing import Final, NamedTuple

from cardnight.bots.cambio.beliefs import Belief, Beliefs
from cardnight.bots.cambio.kinds import KIND_OF, KINDS, SWAPPERS
from cardnight.bots.cambio.tracker import EVERYONE
from cardnight.games.cambio.abilities import must_swap
from cardnight.games.cambio.moves import Move
from cardnight.games.cambio.rules import PENALTY_LIMIT, outcome_of
from cardnight.games.cambio.state import Ability, Debt

SLIM: Final = 1e-4  # the least chance of a result that the unseen cards allow
LOST: Final = 1e-15  # the chance of a win that only a rival's move or a wild guess could bring about
RACE: Final = 0.5  # of snapping first, against a rival as quick as itself
OVERSIGHT: Final = 0.02  # that no rival snaps a match that they know of
UNBOUNDED: Final = 1000  # the most that a hand with a turn to come can count
TIE: Final = {"share": 0, "caller-loses": -0.5, "caller-wins": 0.5}  # as points of lead for the caller

Hand = tuple[Belief, ...]
Hands = tuple[Hand, ...]


class Total(NamedTuple):
    mean: float
    variance: float
    least: int
    most: int


class Window(NamedTuple):
    """A race to snap, and what follows it."""

    rank: str | None  # None for one that no known card has
    ability: Ability | None = None
    debts: tuple[Debt, ...] = ()
    barred: tuple[int, ...] = ()


def hopeless(chance: float) -> bool:
    """No card that it has not seen can save it."""
    return chance < 2 * LOST


def below(lead: float, variance: float) -> float:
    """The chance that a normal lead is positive."""
    return (1 + erf(lead / sqrt(2 * variance + 0.01))) / 2


def mending(table: Beliefs, seat: int, hand: Sequence[Belief]) -> tuple[float, float]:
    """The mean and variance of what a player sheds in one turn, with a little over for unseen pairs."""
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


class Endgame:
    def __init__(self, table: Beliefs) -> None:
        self._table, self._seat, self._rules = table, table.seat, table.kinds.rules
        view = table.view
        self._hands: Hands = tuple(map(tuple, table.hands))
        self._free = [
            seat for seat in range(len(table.hands)) if seat != view.caller or not self._rules.caller_locked
        ]
        # Nothing is left to happen but its own moves, and the snaps of one window.
        owed = any(debt.giver != table.seat for debt in view.debts)
        self.last = not view.final_turns and not owed and (view.turn == table.seat or not view.ability)
        tie = TIE[self._rules.ties]
        self._ties = [
            (seat, tie * ((view.caller == table.seat) - (view.caller == seat))) for seat in table.rivals
        ]
        self._totals: dict[tuple[int, Hand], Total] = {}
        self._swapping: dict[tuple[Hands, bool], float] = {}
        self._missed: float | None = None
        self._chances: dict[Move | None, float] = {}

    def chance(self, move: Move | None) -> float:
        """With its best play to follow. None is to sit out a race."""
        if move not in self._chances:
            self._chances[move] = self._weigh(move)
        return self._chances[move]

    def _weigh(self, move: Move | None) -> float:
        table, view, hands = self._table, self._table.view, self._hands
        ability = view.ability if view.turn == self._seat else None
        window = Window(view.top.rank if view.top else None, ability, view.debts, view.barred)
        if move is None:
            return self._doubted(self._leaving(hands, window), hands, window)
        cards = [table.at[slot] for slot in move.places]
        match move.verb:
            case "draw":
                return _mixed(
                    (odds, self._holding(KINDS[kind], 1 << self._seat)) for kind, odds in table.draws
                )
            case "take" if view.top:
                return self._holding(view.top, EVERYONE, not self._rules.take_must_replace)
            case "replace" if view.held:
                knowers = EVERYONE if view.held_from == "pile" else 1 << self._seat
                return self._replacing(table.imagine(view.held, knowers), *cards)
            case "discard" if view.held:
                return self._racing(hands, Window(view.held.rank, ability))
            case "snap":
                return self._doubted(self._trying(cards[0], window), hands, window)
            case "give":
                return self._paying(_given(hands, cards[0], view.debts[0]), view.debts[1:], ability)
            case "look" if ability:
                return self._looking(ability, cards)
            case "swap":
                return self._showdown(_swapped(hands, *cards))
        return self._showdown(hands)

    def _holding(self, card: str, knowers: int, may_discard: bool = True) -> float:
        held, kind = self._table.imagine(card, knowers), KIND_OF[card]
        ranks = [held.rank, *(one.rank for seat in self._free for one in self._hands[seat])]
        own = self._hands[self._seat]
        worst = _extremes(own, 1)
        olds = [one for one in own if one in worst or (one.card and ranks.count(one.rank) > 1)]
        uses = [self._replacing(held, old) for old in olds]
        if may_discard:
            uses.append(self._racing(self._hands, Window(held.rank, self._table.kinds.abilities[kind])))
        # The other places can offer no more than a wild guess, but that is more than nothing.
        return max(uses) or max(self._replacing(held, old) for old in own)

    def _replacing(self, held: Belief, old: Belief) -> float:
        hands = _swapped(self._hands, old, held)
        known = {one.rank for seat in self._free for one in hands[seat]}
        thrown: dict[str | None, float] = {}
        for kind, odds in old.odds:
            rank = KINDS[kind].rank if old.card or KINDS[kind].rank in known else None
            thrown[rank] = thrown.get(rank, 0) + odds
        return _mixed((odds, self._racing(hands, Window(rank))) for rank, odds in thrown.items())

    def _racing(self, hands: Hands, window: Window) -> float:
        """A window that is about to open."""
        chance = self._snapping(hands, window)
        if beaten := self._rivals_snap(hands, window):
            chance = _mixed([(RACE, chance), (1 - RACE, min(chance, self._snapping(*beaten)))])
        return self._doubted(chance, hands, window)

    def _snapping(self, hands: Hands, window: Window) -> float:
        """The best of snapping each known match, and of snapping no more."""
        chance = self._leaving(hands, window)
        if self._may_snap(self._seat, hands, window):
            for owner, one in self._matches(hands, window):
                chance = max(chance, self._snapping(*self._snapped(hands, window, self._seat, owner, one)))
        return chance

    def _trying(self, one: Belief, window: Window) -> float:
        """A snap that may miss."""
        outcomes, right = [], [odds for kind, odds in one.odds if KINDS[kind].rank == window.rank]
        if right:
            snapped = self._snapped(self._hands, window, self._seat, one.seat, one)
            outcomes.append((sum(right), self._snapping(*snapped)))
        if len(right) < len(one.odds):
            outcomes.append((1 - sum(right), self._missing(window)))
        return _mixed(outcomes)

    def _missing(self, window: Window) -> float:
        if self._missed is None:
            table, hands = self._table, list(self._hands)
            room = min(PENALTY_LIMIT - len(table.own), table.view.deck + table.view.pile - 1)
            count = min(self._rules.miss_penalty, room)
            hands[self._seat] += tuple(table.imagine(None, 0) for _ in range(count))
            missed = self._leaving(tuple(hands), window)
            # A penalty card may come from a reshuffle, and so be one that it has seen.
            self._missed = _unsure(missed) if count > table.view.deck else missed
        return self._missed

    def _leaving(self, hands: Hands, window: Window) -> float:
        """It snaps no more, and rivals take what matches are left. It never counts on their help."""
        chance = self._paying(hands, window.debts, window.ability)
        if beaten := self._rivals_snap(hands, window):
            return _unsure(
                _mixed([(OVERSIGHT, chance), (1 - OVERSIGHT, min(chance, self._leaving(*beaten)))])
            )
        return chance

    def _rivals_snap(self, hands: Hands, window: Window) -> tuple[Hands, Window] | None:
        for owner, one in self._matches(hands, window):
            for seat in (owner, *self._table.rivals):
                wants = seat != self._seat and one.known_to(seat) and (seat != owner or one.mean > 0)
                if wants and self._may_snap(seat, hands, window):
                    return self._snapped(hands, window, seat, owner, one)
        return None

    def _doubted(self, chance: float, hands: Hands, window: Window) -> float:
        """Nothing is sure while a rival may snap, or while it may try a guess itself."""
        if chance not in (0, 1):
            return chance
        cards = [one for seat in self._free for one in hands[seat]]
        matching = any(window.rank in (None, KINDS[kind].rank) for one in cards for kind, _ in one.odds)
        if matching and any(self._may_snap(seat, hands, window) for seat in self._table.rivals):
            return _unsure(chance)
        # Even a miss can help: with a card that counts less than none, or with one more to swap.
        helps = window.ability in SWAPPERS or min(self._table.kinds.worths) < 0
        return LOST if not chance and (matching or helps) else chance

    def _matches(self, hands: Hands, window: Window) -> Iterator[tuple[int, Belief]]:
        return (
            (seat, one) for seat in self._free for one in hands[seat] if one.card and one.rank == window.rank
        )

    def _may_snap(self, seat: int, hands: Hands, window: Window) -> bool:
        return bool(hands[seat]) and seat in self._free and seat not in window.barred

    def _snapped(
        self, hands: Hands, window: Window, seat: int, owner: int, one: Belief
    ) -> tuple[Hands, Window]:
        debts = window.debts if seat == owner else (*window.debts, Debt(seat, owner))
        barred = tuple(self._free) if self._rules.snaps == "first" else window.barred
        left = tuple(tuple(card for card in hand if card is not one) for hand in hands)
        return left, window._replace(debts=debts, barred=barred)

    def _paying(self, hands: Hands, debts: tuple[Debt, ...], ability: Ability | None) -> float:
        if not debts:
            return self._using(hands, ability)
        debt, hand = debts[0], hands[debts[0].giver]
        if not hand:
            return self._paying(hands, debts[1:], ability)
        if debt.giver == self._seat:
            return max(self._paying(_given(hands, gift, debt), debts[1:], ability) for gift in hand)
        gift = max(hand, key=lambda one: one.mean)
        return _unsure(self._paying(_given(hands, gift, debt), debts[1:], ability))

    def _using(self, hands: Hands, ability: Ability | None) -> float:
        """The best of its swaps and of skipping. What a look would add is left out, to keep this quick."""
        if ability not in SWAPPERS:
            return self._showdown(hands)
        key = hands, ability == "queen"
        if key not in self._swapping:
            swaps = [self._showdown(_swapped(hands, *two)) for two in self._swaps(hands, ability, ())]
            self._swapping[key] = max([self._showdown(hands), *swaps])
        return self._swapping[key]

    def _swaps(self, hands: Hands, ability: Ability, seen: Sequence[Belief]) -> list[Sequence[Belief]]:
        """Those worth trying: a high card for a low one."""
        if len(seen) == 2:
            return [seen]
        rivals = [hands[seat] for seat in self._free if seat != self._seat]
        mine = seen if seen and ability == "jack" else _extremes(hands[self._seat], 1)
        swaps: list[Sequence[Belief]] = [two for hand in rivals for two in product(mine, _extremes(hand, -1))]
        if ability == "queen" and self.last:  # it may spoil one rival's hand with another's card
            for one, other in permutations(rivals, 2):
                swaps += product(_extremes(one, -1), _extremes(other, 1))
        return swaps

    def _looking(self, ability: Ability, cards: list[Belief]) -> float:
        """Each unseen card turns out high or low, and then it picks the swap."""
        if ability not in SWAPPERS:
            return self._showdown(self._hands)
        # A queen's forced swap can be spent on two cards of one hand.
        harmless = ability == "queen" and any(len(self._hands[seat]) > 1 for seat in self._free)
        sights = list(product(*map(self._glimpses, cards)))
        outcomes = []
        for sight in sights:
            hands = self._hands
            for one, glimpse in zip(cards, sight, strict=True):
                hands = _swapped(hands, one, glimpse)
            chances = [self._showdown(_swapped(hands, *two)) for two in self._swaps(hands, ability, sight)]
            if harmless or not chances or not must_swap(ability, self._rules):
                chances.append(self._showdown(hands))
            outcomes.append((1 / len(sights), max(chances)))
        return _mixed(outcomes)

    def _glimpses(self, one: Belief) -> list[Belief]:
        if one.card:
            return [one]
        glimpses = [self._table.imagine(None, one.knowers) for _ in range(2)]
        for glimpse, side in zip(glimpses, (-0.8, 0.8), strict=True):  # the halves of a normal curve
            glimpse.mean, glimpse.variance = one.mean + side * sqrt(one.variance), 0.36 * one.variance
            glimpse.pool = one.pool
        return glimpses

    def _showdown(self, hands: Hands) -> float:
        """Its own turn is over. Each total is taken as normal, within what the cards allow."""
        totals = [self._totals.get(key) or self._total(*key) for key in enumerate(hands)]
        own, chance, beaten, safe = totals[self._seat], 1.0, False, self.last
        for seat, tie in self._ties:
            rival = totals[seat]
            chance *= below(rival.mean - own.mean + tie, rival.variance + own.variance)
            beaten = beaten or rival.most + tie < own.least
            safe = safe and rival.least + tie > own.most
        if self.last and all(total.least == total.most for total in totals):
            winners = outcome_of(
                [total.least for total in totals], self._table.view.caller, self._rules
            ).winners
            return (self._seat in winners) / len(winners)
        if beaten:
            return 0 if self.last else LOST
        return 1 if safe else min(1 - SLIM, max(SLIM, chance))

    def _total(self, seat: int, hand: Hand) -> Total:
        table = self._table
        mean, variance = sum([one.mean for one in hand]), sum([one.variance for one in hand])
        if hand and seat in table.view.final_turns:
            shed, spread = mending(table, seat, hand)
            total = Total(mean - shed, variance + spread, -UNBOUNDED, UNBOUNDED)
        else:
            total = Total(mean, variance, *table.bounds(hand))
        self._totals[seat, hand] = total
        return total


def _mixed(outcomes: Iterable[tuple[float, float]]) -> float:
    """The mean of chances, with their odds. Rounding never makes it certain, nor spoils a certainty."""
    pairs = list(outcomes)
    chances = [chance for _, chance in pairs]
    if min(chances) == max(chances) or hopeless(max(chances)):
        return max(chances)
    return min(1 - SLIM, max(SLIM, sum(odds * chance for odds, chance in pairs)))


def _unsure(chance: float) -> float:
    return min(1 - SLIM, max(LOST, chance))


def _extremes(hand: Hand, sign: int) -> list[Belief]:
    """The highest card that it knows and the highest that it does not; or with -1, the lowest."""
    return list({bool(one.card): one for one in sorted(hand, key=lambda one: sign * one.mean)}.values())


def _swapped(hands: Hands, one: Belief, other: Belief) -> Hands:
    return tuple(
        [
            tuple([other if card is one else one if card is other else card for card in hand])
            if one in hand or other in hand
            else hand
            for hand in hands
        ]
    )


def _given(hands: Hands, gift: Belief, debt: Debt) -> Hands:
    moved = list(hands)
    moved[debt.giver] = tuple(one for one in hands[debt.giver] if one is not gift)
    moved[debt.receiver] += (gift,)
    return tuple(moved)
