"""What a game declares. Tables, the store and the server know a game through this alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Final, Generic, TypeAlias, TypeVar

from msgspec import Struct

from cardnight.games.errors import IllegalMoveError
from cardnight.games.events import Events, GameEvent

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 6


class Move(str):
    """A move is its notation, such as `0 draw`, with the parts read out."""

    __slots__ = ("places", "seat", "verb")
    seat: int | None  # None for the clock's move
    verb: str
    places: tuple[str, ...]  # the cards on the table that it aims at


class Deal(Struct, frozen=True):
    """A position to start from. `pile` runs bottom to top, and `deck` top to bottom."""

    hands: tuple[tuple[str, ...], ...]
    pile: tuple[str, ...]
    deck: tuple[str, ...] = ()


class Outcome(Struct, frozen=True):
    """How a round ended. Low scores are good."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Clock(Struct, frozen=True):
    """The move that the clock makes, unless the players move on first."""

    move: Move
    seconds: int
    race: bool = False  # the players race each other until then, and none of them has to move


class Position(Struct, frozen=True):
    """Where the cards lie, all face up."""

    hands: Sequence[Sequence[str | None]]
    top: str | None
    deck: int


R = TypeVar("R", bound=Struct)
S = TypeVar("S")
M = TypeVar("M", bound=Move)

Past: TypeAlias = Callable[[], Events]
"""Gives a sample's history with the faces that every seat saw. A playout never calls it."""

Sampler: TypeAlias = Callable[[Random, str], tuple[S, Past]]
"""Draws a state. It takes the luck to do that with, and the seed for the state's own reshuffles."""


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Game(Generic[R, S, M]):
    """A game with house rules `R`, state `S` and moves `M`. No function changes the state it is given."""

    name: str
    title: str
    presets: Mapping[str, R]
    """The first is the default. The fields of `R` are the options, each a bool or a Literal."""
    view_type: type[Struct]
    read_card: Callable[[str], str]
    read_move: Callable[[str], M]
    deck: Callable[[R], Sequence[str]]
    check_deal: Callable[[R, int, Deal | None], None] = lambda *_: None
    """Raises UnreadableError if that many players cannot start under these rules."""
    start: Callable[[R, int, int, str, Deal | None], tuple[S, Events]]
    """Takes the rules, the number of players, the first seat, the seed and a prepared deal."""
    legal: Callable[[S], list[M]]
    """Every move that could come next, the clock's too."""
    why_not: Callable[[S, M], IllegalMoveError]
    apply: Callable[[S, M], tuple[S, Events]]
    """Is given legal moves only."""
    view: Callable[[S, int | None], Struct]
    """What a seat, or a spectator, may know."""
    open_view: Callable[[S], Struct]
    """The view with every card face up, for a replay."""
    position: Callable[[S], Position]
    clock: Callable[[S], Clock | None] = lambda _: None
    simultaneous: Callable[[S], bool] = lambda _: False
    """Whether several seats may move now, so that one's move does not outdate another's."""
    contested: Callable[[S, M], bool] = lambda *_: True
    """Whether another seat may have a better right than this move in a race, and so is to be asked."""
    side_step: Callable[[S], bool] = lambda _: False
    """Whether play waits on a small step outside a turn, which is timed even with no turn timer."""
    outcome: Callable[[S], Outcome | None]
    words: Mapping[str, str]
    """A sentence for each kind of event that is worth telling, with the event's fields in braces.

    A part in square brackets is told only if the event has a count.
    """
    open_hand: bool = False
    """Whether a player always sees their own hand, and so has none of it to remember."""
    sampler: Callable[[R, int, Any, Sequence[GameEvent]], Sampler[S]] | None = None
    """Reads the rules, a seat, its view and its history, to draw states that agree with them.

    It or its Sampler raises LookupError or ValueError if none does. Without it, `Seen.sample` refuses.
    """


AnyGame = Game[Any, Any, Any]
