"""The shuffle. It is part of the record format, so it never changes."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(cards: Sequence[T], seed: str, number: int) -> tuple[T, ...]:
    """Shuffle `number` of a round, top card first. The deal is shuffle 0."""
    start = f"{seed}:{number}:".encode()
    keys = [sha256(b"%b%d" % (start, position)).digest() for position in range(len(cards))]
    return tuple([cards[position] for position in sorted(range(len(cards)), key=keys.__getitem__)])


def seed_hash(seed: str) -> str:
    """What a table shows before the deal, so that the seed cannot be changed afterwards."""
    return sha256(seed.encode()).hexdigest()
