"""A random way to give each of some items a place of its own, where each fits only certain places."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Final

SWEEPS: Final = 8
_FREE: Final = -1


class Matching:
    """`options` has the places that each item fits. There are as many places as items.

    Items take random free places, the most restricted first. If any two items' options are nested or
    apart, every matching is then equally likely. If not, an item may have to push others on to find room,
    and random exchanges afterwards even out the odds.
    """

    def __init__(self, options: Sequence[tuple[int, ...]]) -> None:
        alike: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for item, places in enumerate(options):
            alike[places].append(item)
        sets = {places: frozenset(places) for places in alike}
        self._options = options
        self._fits = [sets[places] for places in options]
        self._groups = sorted(alike.items(), key=lambda group: len(group[0]))
        tangled: set[int] = set()
        for one, other in combinations(sets.values(), 2):
            if not (one.isdisjoint(other) or one <= other or other <= one):
                tangled |= one | other
        self._restless = [
            (item, places, len(places))
            for item, places in enumerate(options)
            if len(places) > 1 and not tangled.isdisjoint(places)
        ]

    def draw(self, random: Random) -> dict[int, int]:
        """The item at each place. Raises ValueError if they cannot all have one."""
        luck = random.random
        item_at: dict[int, int] = {}
        place_of = [_FREE] * len(self._options)
        for places, items in self._groups:
            free = [place for place in places if place not in item_at]
            for item in items:
                if free:
                    place_of[item] = place = free.pop(int(luck() * len(free)))
                    item_at[place] = item
                else:
                    self._make_room(item, item_at, place_of, random)
        # A Metropolis chain. An exchange is as likely to be tried as its reverse, so it favours no matching.
        fits = self._fits
        for item, places, count in self._restless * SWEEPS:
            here, there = place_of[item], places[int(luck() * count)]
            other = item_at[there]
            if here in fits[other]:
                item_at[here], item_at[there] = other, item
                place_of[item], place_of[other] = there, here
        return item_at

    def _make_room(self, item: int, item_at: dict[int, int], place_of: list[int], random: Random) -> None:
        """Find a chain of items that ends at a free place, and move each one along: an augmenting path."""
        wanted_by: dict[int, int] = {}
        pushed = deque([item])
        while pushed:
            mover = pushed.popleft()
            places = [place for place in self._options[mover] if place not in wanted_by]
            random.shuffle(places)
            for place in places:
                wanted_by[place] = mover
                if place in item_at:
                    pushed.append(item_at[place])
                    continue
                while place != _FREE:
                    item_at[place] = mover = wanted_by[place]
                    place_of[mover], place = place, place_of[mover]
                return
        raise ValueError("no deal fits")
