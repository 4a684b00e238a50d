"""A short key for all that a seat knows: a digest of its history, then of its table and its view."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, Final

import msgspec

from cardnight.games.events import GameEvent

_encoder: Final = msgspec.json.Encoder(enc_hook=str, order="deterministic")


def digest(events: Sequence[GameEvent], earlier: blake2b | None = None) -> blake2b:
    """A running digest of a history. It is the same however the events are split between calls."""
    running = earlier.copy() if earlier else blake2b(digest_size=16)
    running.update(_encoder.encode_lines(events))
    return running


def key_of(
    game: str, players: int, rules: Mapping[str, Any], seat: int | None, view: Any, history: blake2b
) -> bytes:
    running = history.copy()
    running.update(_encoder.encode((game, players, rules, seat, view)))
    return running.digest()
