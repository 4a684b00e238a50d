"""A round in play: the one way in for a move, and the one way out for what a seat may see."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from hashlib import blake2b
from typing import Any, TypeAlias

from msgspec import Struct, structs

from cardnight.games.errors import IllegalMoveError, RefusalError
from cardnight.games.events import Events, GameEvent, seen_from
from cardnight.games.keys import digest, key_of
from cardnight.games.options import build_rules
from cardnight.games.protocol import AnyGame, Clock, Move, Outcome, Past, Position
from cardnight.games.records import Record, checked
from cardnight.games.registry import GAMES


class Step(Struct, eq=False):
    """A round's history is a chain of these, so that a move costs the same however long the round has run."""

    before: "Step | None"
    move: Move | None
    events: Sequence[GameEvent]
    digests: dict[int | None, blake2b] | None = None  # of the history so far, for seats that asked for a key


class SampleStart(Struct, frozen=True, eq=False, dict=True):
    """What a sample starts from, in place of a record."""

    game: str
    players: int
    rules: dict[str, Any]
    seed: str
    state: Any
    past: Past

    @cached_property
    def events(self) -> Events:
        return self.past()

    def round(self, digests: dict[int | None, blake2b] | None = None) -> "Round":
        game = GAMES[self.game]
        return Round(game, self, self.state, Step(None, None, (), digests), game.legal(self.state))


Start: TypeAlias = Record | SampleStart


class Round:
    """One round of a game. It never changes: `apply` gives the next one."""

    __slots__ = ("_game", "_legal", "_start", "_state", "_step")

    def __init__(self, game: AnyGame, start: Start, state: Any, step: Step, legal: list[Move]) -> None:
        self._game = game
        self._start = start
        self._state = state
        self._step = step
        self._legal = legal

    def parts(self) -> tuple[AnyGame, Start, Any, Step, list[Move]]:
        return self._game, self._start, self._state, self._step, self._legal

    @property
    def game(self) -> str:
        return self._game.name

    @property
    def players(self) -> int:
        return self._start.players

    @property
    def rules(self) -> dict[str, Any]:
        """The preset's name and every option."""
        return dict(self._start.rules)

    @property
    def seed(self) -> str:
        return self._start.seed

    @property
    def is_sample(self) -> bool:
        return isinstance(self._start, SampleStart)

    @property
    def over(self) -> bool:
        return not self._legal

    @property
    def outcome(self) -> Outcome | None:
        """The winners and scores, once the round is over."""
        return self._game.outcome(self._state)

    @property
    def clock(self) -> Clock | None:
        """The move that the clock would make now, if it has one."""
        return self._game.clock(self._state)

    @property
    def simultaneous(self) -> bool:
        """Whether this is a moment at which several seats may move."""
        return self._game.simultaneous(self._state)

    @property
    def side_step(self) -> bool:
        """Whether play waits on a side step, such as a card to give."""
        return self._game.side_step(self._state)

    @property
    def seats_to_move(self) -> list[int]:
        return sorted({move.seat for move in self._legal if move.seat is not None})

    def contested(self, move: Move) -> bool:
        """Whether another seat may have a better right than this move in a race."""
        return self._game.contested(self._state, move)

    def legal(self, seat: int | None = None) -> list[Move]:
        """The moves of one seat, or every move that could come next, the clock's too."""
        if seat is None:
            return self._legal.copy()
        return [move for move in self._legal if move.seat == seat]

    def check(self, move: str) -> Move:
        """Read a move that is legal now. Raises UnreadableError or IllegalMoveError."""
        legal = self._legal
        try:
            return legal[legal.index(move)]  # type: ignore[arg-type]  # a move equals its notation
        except ValueError:
            read: Move = self._game.read_move(move)
        if read not in legal:
            raise self._why_not(read)
        return read

    def apply(self, move: str) -> "Round":
        """The round after a move. Raises as `check` does."""
        game, read = self._game, self.check(move)
        state, events = game.apply(self._state, read)
        return Round(game, self._start, state, Step(self._step, read, events), game.legal(state))

    def view(self, seat: int | None) -> Any:
        """What a seat may know now; with None, what a spectator may."""
        if seat is not None and not 0 <= seat < self._start.players:
            raise ValueError(f"There is no seat {seat} at a table of {self.players}.")
        return self._game.view(self._state, seat)

    def events(self, seat: int | None) -> list[GameEvent]:
        """What a seat saw of the latest move, or of the deal."""
        return seen_from(self._events(self._step), seat)

    def history(self, seat: int | None) -> list[GameEvent]:
        """All that a seat has seen happen in this round."""
        return [event.seen_from(seat) for step in self._steps() for event in self._events(step)]

    def moves(self, seat: int | None) -> list[tuple[Move | None, list[GameEvent]]]:
        """The history move by move, from the deal or a sample's past, which has no move."""
        return [(step.move, seen_from(self._events(step), seat)) for step in self._steps()]

    def key(self, seat: int | None) -> bytes:
        """Equal for rounds that a seat cannot tell apart. It reads only the events since the last key."""
        steps, step = [], self._step
        while not (step.digests and seat in step.digests):
            steps.append(step)
            if step.before is None:
                break
            step = step.before
        history = digest(
            [event.seen_from(seat) for one in reversed(steps) for event in self._events(one)],
            step.digests.get(seat) if step.digests else None,
        )
        self._step.digests = {**(self._step.digests or {}), seat: history}
        return key_of(self.game, self.players, self._start.rules, seat, self.view(seat), history)

    def open_view(self) -> Any:
        """The view with every card face up. Not for a player's eyes until the round is over."""
        return self._game.open_view(self._state)

    def open_events(self) -> list[GameEvent]:
        """The latest events with every face."""
        return list(self._events(self._step))

    def position(self) -> Position:
        """The hands, the top of the pile and the size of the deck."""
        return self._game.position(self._state)

    def record(self) -> Record:
        """The round so far. It holds the seed, which gives every card away."""
        if isinstance(self._start, SampleStart):
            raise RefusalError(
                "no-record",
                "A sample has no record: its hidden cards were guessed, and not dealt from a seed.",
            )
        return structs.replace(self._start, moves=self._moves())

    def packed(self) -> tuple[Start, tuple[str, ...]]:
        """The round in a form that can be pickled."""
        return self._start, self._moves()

    def _moves(self) -> tuple[str, ...]:
        return tuple(str(step.move) for step in self._steps() if step.move)

    def _events(self, step: Step) -> Sequence[GameEvent]:
        if step.before is None and isinstance(self._start, SampleStart):
            return self._start.events
        return step.events

    def _steps(self) -> list[Step]:
        steps = []
        step: Step | None = self._step
        while step:
            steps.append(step)
            step = step.before
        return steps[::-1]

    def _why_not(self, move: Move) -> IllegalMoveError:
        if self.over:
            return IllegalMoveError("round-over", "The round is over.")
        if move.seat is not None and move.seat >= self.players:
            return IllegalMoveError("no-such-seat", f"There is no seat {move.seat} at this table.")
        return self._game.why_not(self._state, move)


def unfold(record: Record) -> Iterator[Round]:
    """The round at the deal and after each move of a record. Raises IllegalMoveError at a bad one."""
    record = checked(record)
    game = GAMES[record.game]
    rules = build_rules(game, record.rules)
    state, events = game.start(rules, record.players, record.first, record.seed, record.deal)
    current = Round(
        game, structs.replace(record, moves=()), state, Step(None, None, events), game.legal(state)
    )
    yield current
    for move in record.moves:
        current = current.apply(move)
        yield current


def replay(record: Record) -> Round:
    """The round after the last move of a record."""
    for current in unfold(record):  # noqa: B007
        pass
    return current


def unpacked(start: Start, moves: Sequence[str]) -> Round:
    return reduce(Round.apply, moves, start.round() if isinstance(start, SampleStart) else replay(start))
