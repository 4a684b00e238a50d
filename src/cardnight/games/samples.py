"""Rounds that agree with all that a seat knows. Nothing here is ever given the true round."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from random import Random
from typing import Any

from cardnight.games.errors import RefusalError, UnreadableError
from cardnight.games.events import GameEvent
from cardnight.games.keys import digest
from cardnight.games.options import build_rules, read_rules
from cardnight.games.registry import game_named
from cardnight.games.round import Round, SampleStart


class Samples:
    """Reads a seat's view and history once, and then draws any number of samples. Raises RefusalError."""

    def __init__(
        self,
        game: str,
        players: int,
        rules: Mapping[str, Any],
        seat: int,
        view: Any,
        history: Sequence[GameEvent],
    ) -> None:
        self._game = game_named(game)
        if self._game.sampler is None:
            raise RefusalError("no-samples", f"{self._game.title} cannot be sampled: it declares no sampler.")
        if not isinstance(view, self._game.view_type):
            raise UnreadableError("bad-seen", f"The view is a {type(view).__name__}, not a view of {game}.")
        self._players, self._seat, self._view = players, seat, view
        self._digests: dict[int | None, blake2b] = {seat: digest(history)}  # so that no sample reads it again
        self._rules = read_rules(self._game, rules)
        try:
            self._sampler = self._game.sampler(
                build_rules(self._game, self._rules), seat, view, tuple(history)
            )
        except (LookupError, ValueError) as error:
            raise _impossible() from error

    def draw(self, random: Random) -> Round:
        seed = f"{random.getrandbits(128):032x}"
        try:
            state, past = self._sampler(random, seed)
            agrees = self._game.view(state, self._seat) == self._view
        except (LookupError, ValueError) as error:
            raise _impossible() from error
        if not agrees:
            raise _impossible()
        return SampleStart(self._game.name, self._players, self._rules, seed, state, past).round(
            self._digests
        )


def _impossible() -> UnreadableError:
    return UnreadableError(
        "bad-seen",
        "No round in play fits this view and history. A sample needs the seat's whole history, unchanged.",
    )
