"""What a bot is, and all that it is given: what its seat has seen, and rounds to search."""

from functools import cached_property
from numbers import Integral
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from cardnight.games import round as engine
from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.events import GameEvent
from cardnight.games.keys import digest, key_of
from cardnight.games.protocol import AnyGame, Outcome
from cardnight.games.records import Record
from cardnight.games.round import Start, Step
from cardnight.games.samples import Samples


class Seen(Struct, frozen=True, dict=True):
    """All that a person in this seat would know."""

    game: str
    seat: int
    players: int
    rules: dict[str, Any]
    view: Any
    legal: list[Any]  # this seat's moves; never empty
    history: list[GameEvent]  # since the deal
    may_pass: bool  # in a race, which a bot sits out by choosing None

    @cached_property
    def key(self) -> bytes:
        """A hashable key for all this. It equals `key(seat)` of each round that the seat could be in."""
        return key_of(self.game, self.players, self.rules, self.seat, self.view, digest(self.history))

    def sample(self, random: Random) -> "Round":
        """A round that agrees with all this, with the rest drawn from `random`. Raises RefusalError."""
        if not isinstance(random, Random):
            raise TypeError(f"sample takes a random.Random, such as Random(1), not {quoted(random)}.")
        if not self.legal:
            raise UnreadableError("bad-seen", "A sample needs a seat that has a move, and this has none.")
        return public(self._samples.draw(random))

    @cached_property
    def _samples(self) -> Samples:
        return Samples(self.game, self.players, self.rules, self.seat, self.view, self.history)


class Bot(Protocol):
    def choose(self, seen: Seen, random: Random) -> str | None:
        """One of `seen.legal`. A bot that takes all its luck from `random` plays the same game again."""


class Round(Struct, frozen=True, eq=False, gc=False):
    """One round, from `start`, `replay` or a sample. It never changes: `apply` gives the next one."""

    # The engine's round, in parts. A playout only calls `legal` and `apply`, which are quicker without it.
    _game: AnyGame
    _start: Start
    _state: Any
    _step: Step
    _legal: list[Any]

    @property
    def _round(self) -> engine.Round:
        return engine.Round(self._game, self._start, self._state, self._step, self._legal)

    @property
    def game(self) -> str:
        return self._round.game

    @property
    def players(self) -> int:
        return self._round.players

    @property
    def rules(self) -> dict[str, Any]:
        """The preset's name and every option."""
        return self._round.rules

    @property
    def over(self) -> bool:
        return not self._legal

    @property
    def outcome(self) -> Outcome | None:
        """The winners and scores, once the round is over."""
        return self._round.outcome

    @property
    def seats_to_move(self) -> list[int]:
        """The seats that have a legal move. In a snap window there may be several, or none."""
        return self._round.seats_to_move

    def legal(self, seat: int | None = None) -> list[str]:
        """The moves of one seat, or every move that could come next, the clock's too."""
        if seat is None:
            return self._legal.copy()
        moves: list[Any] = self._round.legal(self._seat(seat))
        return moves

    def apply(self, move: str) -> "Round":
        """The round after a move. Raises UnreadableError or IllegalMoveError."""
        if not isinstance(move, str):
            raise UnreadableError("bad-move", f"{quoted(move)} is no move. One is text, such as '0 draw'.")
        game, legal = self._game, self._legal
        try:
            read = legal[legal.index(move)]
        except ValueError:
            read = None
        if read is None:
            read = self._round.check(move)  # it is spelt another way, or is not legal
        state, events = game.apply(self._state, read)
        return Round(game, self._start, state, Step(self._step, read, events), game.legal(state))

    def view(self, seat: int | None) -> Any:
        """What a seat may know now; with None, what a spectator may."""
        return self._round.view(self._seat(seat))

    def history(self, seat: int | None) -> list[GameEvent]:
        """All that a seat, or a spectator, has seen happen since the deal."""
        return self._round.history(self._seat(seat))

    def moves(self, seat: int | None) -> list[tuple[Any, list[GameEvent]]]:
        """The history as pairs of a move and its events. The deal comes first, with None for its move.

        In a sample, that first pair holds all that happened before the sample was drawn.
        """
        return self._round.moves(self._seat(seat))

    def key(self, seat: int | None) -> bytes:
        """A hashable key, equal for two rounds exactly when this seat's view and history are."""
        return self._round.key(self._seat(seat))

    def seen(self, seat: int) -> Seen:
        """What to give a bot that is to move in this seat."""
        if seat not in self.seats_to_move:
            raise ValueError(f"Seat {quoted(seat)} has no move now. These have: {self.seats_to_move}.")
        return seen_by(self._round, int(seat))

    def record(self) -> Record:
        """The round so far. It holds the seed, which gives every card away. A sample raises RefusalError."""
        return self._round.record()

    def __repr__(self) -> str:
        state = "over" if self.over else f"seats {self.seats_to_move} to move"
        return (
            f"<{'Sample' if self._round.is_sample else 'Round'} of {self.game} for {self.players}, {state}>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, self._round.packed()

    def _seat(self, seat: int | None) -> int | None:
        if seat is None:
            return None
        if not isinstance(seat, int | Integral) or not 0 <= seat < self.players:
            raise ValueError(f"There is no seat {quoted(seat)} at a table of {self.players}.")
        return int(seat)


def public(round: engine.Round) -> Round:
    return Round(*round.parts())


def _unpickled(start: Start, moves: tuple[str, ...]) -> Round:
    return public(engine.unpacked(start, moves))


def seen_by(round: engine.Round, seat: int) -> Seen:
    clock = round.clock
    return Seen(
        game=round.game,
        seat=seat,
        players=round.players,
        rules=round.rules,
        view=round.view(seat),
        legal=round.legal(seat),
        history=round.history(seat),
        may_pass=clock is not None and clock.race,
    )
