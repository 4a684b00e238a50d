"""What stands between a policy and a round: a `Seen` as numbers, and a number as a move."""

import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from cardnight.bots.bot import Seen, seen_by
from cardnight.games.errors import IllegalMoveError, UnreadableError, quoted
from cardnight.games.protocol import MAX_PLAYERS, MIN_PLAYERS
from cardnight.games.round import replay
from cardnight.library import start
from cardnight.rl.cambio import CambioEncoding
from cardnight.rl.encoding import Encoding
from cardnight.rl.whot import WhotEncoding

_ENCODINGS: Final[dict[str, Callable[[int, bool], Encoding]]] = {
    "whot": lambda players, decking: WhotEncoding(decking=decking),
    "cambio": lambda players, decking: CambioEncoding(players),
}
_MOST_LISTED: Final = 8


class Encoder:
    """The observations and actions of one game, for one number of players, with or without decking.

    Make it for what the policy was trained on. It then refuses a `Seen` that the policy cannot read.
    """

    def __init__(self, game: str, players: int = 2, *, rules: str | Mapping[str, object] | None = None):
        round = start(game, players, rules=rules)
        if round.game not in _ENCODINGS:
            known = " and ".join(_ENCODINGS)
            raise UnreadableError("unknown-game", f"There is no encoding of {round.game}, only of {known}.")
        self.game, self.players = round.game, round.players
        self._decking = _decking(round.rules)
        self._encoding, self.observation_size = _encoding_and_size(self.game, self.players, self._decking)
        self.actions = self._encoding.actions

    @classmethod
    def from_sizes(cls, observation_size: int, actions: int) -> "Encoder":
        """The encoder for a network with that many inputs and outputs. No two encoders share both."""
        for encoder in _every_encoder():
            if (encoder.observation_size, encoder.actions) == (observation_size, actions):
                return encoder
        raise ValueError(f"No game has observations of {observation_size} numbers and {actions} actions.")

    def observe(self, seen: Seen) -> dict[str, NDArray[Any]]:
        """The `observation` and `action_mask`, as the environments give them."""
        mask = self.mask(self.moves(seen))
        return {"observation": self.vector(seen), "action_mask": mask}

    def moves(self, seen: Seen) -> dict[int, str | None]:
        """The legal actions, each with its move. None sits out a snap window."""
        self._check(seen)
        return self.numbered(seen.legal, seen.seat, may_pass=seen.may_pass)

    def move(self, seen: Seen, action: SupportsIndex) -> str | None:
        """What a bot returns for this action. Raises IllegalMoveError if the mask rules it out."""
        return self.pick(self.moves(seen), action)

    # The parts of those three, for the environments. They are not public, and check no `Seen`.

    def numbered(self, legal: Sequence[str], seat: int, *, may_pass: bool) -> dict[int, str | None]:
        return {self._encoding.action(move, seat): move for move in ([*legal, None] if may_pass else legal)}

    def vector(self, seen: Seen) -> NDArray[np.float32]:
        return np.array(self._encoding.observe(seen), np.float32)

    def mask(self, moves: Mapping[int, object]) -> NDArray[np.int8]:
        mask = np.zeros(self.actions, np.int8)
        mask[list(moves)] = 1
        return mask

    def pick(self, moves: Mapping[int, str | None], action: object) -> str | None:
        number = _integer(action)
        if number is None:
            cause = f"Not an integer: {quoted(action)}. An action is one index into `action_mask`."
        elif not 0 <= number < self.actions:
            cause = f"Action {number} is out of range: `action_mask` runs from 0 to {self.actions - 1}."
        elif number not in moves:
            cause = f"Action {number} is masked. `action_mask` allows {_listed(moves)}."
        else:
            return moves[number]
        raise IllegalMoveError("illegal-action", cause)

    def __repr__(self) -> str:
        return f"<Encoder of {self.game} for {self.players}{', with decking' * self._decking}>"

    def _check(self, seen: Seen) -> None:
        # The cause comes first, since the arena quotes only the start of a bot's exception.
        if not isinstance(seen, Seen):
            raise TypeError(f"An encoder takes a Seen, such as round.seen(seat), not {type(seen).__name__}.")
        if seen.game != self.game:
            raise ValueError(f"This policy is for {self.game}, not {seen.game}.")
        if seen.players != self.players:
            raise ValueError(f"This policy is for {self.players} players, not {seen.players}.")
        if _decking(seen.rules) != self._decking:
            ours, theirs = ("on", "off") if self._decking else ("off", "on")
            raise ValueError(f"This policy is for `decking` {ours}, not {theirs}: the actions differ.")


def _decking(rules: Mapping[str, object]) -> bool:
    return bool(rules.get("decking"))


@cache
def _encoding_and_size(game: str, players: int, decking: bool) -> tuple[Encoding, int]:
    encoding = _ENCODINGS[game](players, decking)
    return encoding, len(encoding.observe(seen_by(replay(start(game, players).record()), 0)))


@cache
def _every_encoder() -> list[Encoder]:
    kinds = [*((game, None) for game in _ENCODINGS), ("whot", {"decking": True})]
    seats = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    return [Encoder(game, players, rules=rules) for game, rules in kinds for players in seats]


def _integer(action: Any) -> int | None:
    if not isinstance(action, bool | np.bool_):
        with suppress(TypeError):
            return operator.index(action)
    return None


def _listed(moves: Mapping[int, str | None]) -> str:
    named = [f"{action} ({moves[action] or 'pass'})" for action in sorted(moves)]
    more = f" and {len(named) - _MOST_LISTED} more" if len(named) > _MOST_LISTED else ""
    return ", ".join(named[:_MOST_LISTED]) + more
