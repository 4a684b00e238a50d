"""What each step of a turn gains, in points of lead over the rivals that matter."""

from math import exp
from typing import Final

from cardnight.bots.cambio.beliefs import Belief, Beliefs
from cardnight.bots.cambio.kinds import KINDS
from cardnight.games.cambio.state import Ability

# What things are worth while there are turns to come. Once Cambio is called, only points count.
CARD: Final = 2.5  # a card fewer, beyond its points: it is one less to mend, and to be raided for
KNOWING: Final = 2.8  # knowing one of its own cards
SPYING: Final = 2.5  # knowing one of a rival's
BLINDING: Final = 1.0  # leaving a rival with a card that they have not seen
PAIR: Final = 0.45  # the part of a card's cost that goes when it can throw its match
BAIT: Final = 0.3  # the part that goes when a rival is known to hold its match, to be snapped
LASTING: Final = 0.7  # the part of a rival's loss that their coming turns will not mend
RACE: Final = 0.8  # its chance of snapping first a card that its owner knows too


class Gains:
    def __init__(self, table: Beliefs) -> None:
        self.table, self.kinds = table, table.kinds
        self.future = future = 1.0 if table.view.caller is None else 0.0
        # Only the lowest total wins, so a rival matters by how likely they are to have it.
        lowest = min(table.totals[seat] for seat in table.rivals)
        threats = {seat: exp((lowest - table.totals[seat]) / 5) for seat in table.rivals}
        scale = (LASTING if future else 1) / sum(threats.values())
        self.stakes = {seat: threat * scale for seat, threat in threats.items()}
        self.matches: dict[str, list[Belief]] = {}
        for one in (*table.own, *table.targets):
            if one.rank:
                self.matches.setdefault(one.rank, []).append(one)
        self.costs = {one: self.cost(one) for one in table.own}
        self.worst = sorted(table.own, key=self.costs.__getitem__, reverse=True)
        self._leaks = self._unseen_snaps()
        self._leaving = {one: self._leave(one) for one in table.own}
        self._abilities: dict[Ability | None, float] = {None: 0}

    def cost(self, one: Belief) -> float:
        """Of having this card in its own hand."""
        return self._keeping(one.mean) + (0 if one.card else self.future * KNOWING)

    def _keeping(self, worth: float) -> float:
        """A joker or a red king can be as good as no card, or better."""
        return worth + self.future * CARD if worth > 0 else worth

    def _unseen_snaps(self) -> dict[str, float]:
        """For each rank, what throwing it hands to rivals who hold one that only they have seen."""
        leaks: dict[str, float] = {}
        for one in self.table.targets:
            if not one.card and one.known_to(one.seat):
                for kind, chance in one.odds:
                    loss = chance * self.stakes[one.seat] * self._keeping(self.kinds.worths[kind])
                    leaks[KINDS[kind].rank] = leaks.get(KINDS[kind].rank, 0) + loss
        return leaks

    def throwing(self, rank: str, source: Belief | None = None) -> float:
        """The snaps that follow when this rank lands on the pile."""
        leak = self._leaks.get(rank, 0)
        if rank not in self.matches:
            return -leak
        matches = [one for one in self.matches[rank] if one is not source]
        gifts = [one for one in self.worst if one is not source and one.rank != rank]
        gains = []
        for one in matches:
            if one.seat == self.table.seat:
                gains.append(max(0, self.costs[one]))
                continue
            unopposed = -self.stakes[one.seat] * self.cost(one) if one.known_to(one.seat) else 0
            snapped = max(unopposed, self.stealing(one, gifts.pop(0))) if gifts else unopposed
            gains.append(RACE * snapped + (1 - RACE) * unopposed if unopposed else snapped)
        return (max(gains, default=0) if self.kinds.rules.snaps == "first" else sum(gains)) - leak

    def stealing(self, theirs: Belief, gift: Belief) -> float:
        """Snapping a rival's card, and giving one for it."""
        return self.costs[gift] + self._handing(gift, theirs)

    def _handing(self, gift: Belief, theirs: Belief) -> float:
        blinded = theirs.known_to(theirs.seat) - gift.known_to(theirs.seat)
        return self.stakes[theirs.seat] * (gift.mean - theirs.mean + self.future * BLINDING * blinded)

    def _leave(self, one: Belief) -> float:
        """Throwing one of its own cards, with the snaps that follow."""
        snaps = sum([chance * self.throwing(KINDS[kind].rank, one) for kind, chance in one.odds])
        return self.costs[one] + snaps - self._promise(one.rank, one.mean, one)

    def _promise(self, rank: str | None, worth: float, besides: Belief) -> float:
        """What a card in its hand promises for a later turn, through the matches that it knows of."""
        if rank not in self.matches or not self.future:
            return 0
        seats = [one.seat for one in self.matches[rank] if one is not besides]
        if self.table.seat in seats:
            return PAIR * max(0, self._keeping(worth))
        return BAIT * (CARD + self.kinds.average) if seats else 0

    def replacing(self, kind: int, old: Belief) -> float:
        rank, worth = KINDS[kind].rank, self.kinds.worths[kind]
        cost = self._keeping(worth)
        if rank == old.rank:  # it snaps the new card at once
            return self._leaving[old] - min(0, cost)
        return self._leaving[old] - cost + self._promise(rank, worth, old)

    def discarding(self, kind: int) -> float:
        return self.throwing(KINDS[kind].rank) + self.ability(self.kinds.abilities[kind])

    def holding(self, kind: int, may_discard: bool = True) -> float:
        """The best use of a card."""
        uses = [self.replacing(kind, old) for old in self.table.own]
        return max([*uses, self.discarding(kind)] if may_discard else uses)

    def swapping(self, one: Belief, other: Belief) -> float:
        seat = self.table.seat
        if one.seat == other.seat:
            return 0
        if seat not in (one.seat, other.seat):
            return self._handing(one, other) + self._handing(other, one)
        mine, theirs = (one, other) if one.seat == seat else (other, one)
        return self.costs[mine] - self.cost(theirs) + self._handing(mine, theirs)

    def ability(self, ability: Ability | None) -> float:
        if ability not in self._abilities:
            own, targets = self.table.own, self.table.targets
            if ability in ("king", "blind-swap"):
                # Only its worst cards are worth swapping, which keeps a large table quick.
                step = self.swapping if ability == "blind-swap" else self._king
                gains = [step(mine, theirs) for mine in self.worst[:2] for theirs in targets]
            else:
                looks = own if ability in ("look-own", "jack") else targets
                gains = [self.looking(ability, one) for one in looks]
            self._abilities[ability] = max([0, *gains])
        return self._abilities[ability]

    def looking(self, ability: Ability | None, *cards: Belief) -> float:
        """A look, with the swap that may follow it."""
        one = cards[0]
        match ability:
            case "king":
                return self._king(*sorted(cards, key=lambda card: card.seat != self.table.seat))
            case "jack" if self.table.targets:
                theirs = max(self.table.targets, key=lambda other: self.swapping(one, other))
                gain = self.swapping(one, theirs) - self._news(one)
                return self._news(one) + self._if_it_pays(gain, one.variance, theirs)
            case "queen" if self.worst:
                # With two cards in one hand, a forced swap can be spent harmlessly on those.
                gain = self.swapping(self.worst[0], one) + (0 if one.card else self.future * KNOWING)
                return self._news(one) + self._if_it_pays(gain, one.variance, one)
        return self._news(one)

    def _king(self, mine: Belief, theirs: Belief) -> float:
        news = self._news(mine) + self._news(theirs)
        unseen = (not theirs.card) - (not mine.card)
        gain = self.swapping(mine, theirs) + self.future * KNOWING * unseen
        if self.kinds.rules.swaps == "forced":
            return gain + news
        return news + self._if_it_pays(gain, mine.variance + theirs.variance, theirs)

    def _news(self, one: Belief) -> float:
        if one.card:
            return 0
        if not self.future:  # it can only serve a snap in someone else's last turn
            return one.variance / 1000 if self.table.view.final_turns else 0
        if one.seat == self.table.seat:
            return KNOWING
        # Best spent on the leading rival, and then on the card that it is least sure of.
        return SPYING * (1 + 2 * self.stakes[one.seat] / LASTING) / 3 + one.variance / 1000

    def _if_it_pays(self, gain: float, variance: float, theirs: Belief) -> float:
        """A swap that it can decline after the look: close to the mean of max(0, gain), for a normal gain."""
        spread = 0.64 * variance * (1 + self.stakes[theirs.seat]) ** 2
        return float(gain + (gain**2 + spread) ** 0.5) / 2
