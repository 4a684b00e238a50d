"""The shuffle. It is part of the record format, so it never changes."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(cards: Sequence[T], seed: str, number: int) -> tuple[T, ...]:
    """Shuffle `number` of a round, top card first. The deal is shuffle 0."""
    start, keys = sha256(f"{seed}:{number}:".encode()), []
    for position in _positions(len(cards)):
        key = start.copy()  # quicker than a new hash
        key.update(position)
        keys.append(key.digest())
    return tuple([cards[position] for position in sorted(range(len(cards)), key=keys.__getitem__)])


@cache
def _positions(count: int) -> list[bytes]:
    return [b"%d" % position for position in range(count)]


def seed_hash(seed: str) -> str:
    """What a table shows before the deal, so that the seed cannot be changed afterwards."""
    return sha256(seed.encode()).hexdigest()
