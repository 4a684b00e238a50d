"""What a table tells the people at it."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from cardnight.games.events import GameEvent
from cardnight.games.protocol import Move, Outcome
from cardnight.tables.settings import Settings

Status = Literal["lobby", "playing", "result", "closed"]


class MemberView(Struct, frozen=True):
    id: int
    name: str  # no two at a table are the same
    bot: str | None  # a bot's level
    presence: Literal["here", "away", "stand-in", "gone"]  # a bot plays for the last two
    watching: bool  # is not dealt in
    watch: bool = False  # and does not wish to be
    ready: bool = False  # for the deal, in the lobby
    learning: bool = False  # is taking the lesson, in the lobby
    poor_link: bool = False  # is connected, but slowly or in fits


class Standing(Struct, frozen=True):
    member: int
    wins: int = 0
    points: int = 0
    out: bool = False  # of a knockout
    handicap: int | UnsetType = UNSET  # the part of `points` given for joining late or sitting out, if any
    place: int | UnsetType = UNSET  # from 1; those who are level share one
    stopped: Literal["left", "sat-out"] | UnsetType = UNSET  # why they did not play on


class RoundResult(Struct, frozen=True):
    number: int  # in its match, from 1
    replay: str  # the id of its record
    seed: str
    members: tuple[int, ...]  # by seat
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]  # member ids
    knocked_out: tuple[int, ...]  # member ids


class Match(Struct, frozen=True):
    standings: tuple[Standing, ...] = ()
    rounds: tuple[RoundResult, ...] = ()  # the latest, oldest first
    champions: tuple[int, ...] = ()  # member ids, once the match is over


class Problem(Struct, frozen=True):
    code: str
    reason: str


class PauseView(Struct, frozen=True):
    """Until it has `begun`, a snap window or a call is being played out. Then nobody has a legal move."""

    by: int  # a member id
    begun: bool
    resumers: tuple[int, ...]  # the members who may end it


class TableView(Struct, frozen=True):
    """The part that seldom changes. It is the same for everyone."""

    code: str
    status: Status
    host: int | None
    locked: bool
    settings: Settings
    members: tuple[MemberView, ...]  # in the order in which they would next be seated
    seats: tuple[int, ...]  # the member in each seat of the round that is in play or just over
    rounds: int  # how many have been dealt here
    match: Match
    seed_hash: str | None  # of that round
    next_seed_hash: str  # of the round to come
    problem: Problem | None  # why the next round cannot be dealt
    dealers: tuple[int, ...] = ()  # the members who may deal it
    reseeds: int = 0  # rises when the server's data has been restored, which changes `next_seed_hash`
    pause: PauseView | None = None
    tournament: str | UnsetType = UNSET  # the code of the one that runs it, if any


class Countdown(Struct, frozen=True):
    """`race` is a window that is open to all, `call` the time to announce, and `turn` the turn timer."""

    kind: Literal["race", "call", "turn"]
    left_ms: int
    total_ms: int


class RoundView(Struct, frozen=True, omit_defaults=True, gc=False):
    """The round as one member may see it."""

    step: int  # rises with every move
    seat: int | None  # None for someone who is watching
    view: Any  # the game's own view
    legal: list[Move]
    waiting: list[int]  # the seats that can move
    countdown: Countdown | None = None
    can_pass: bool = False  # in a race
    hurry_in_ms: int | None = None  # how long until this member may send `hurry`
    looks: tuple[GameEvent, ...] = ()  # after a reconnect, the looks that still last
    outcome: Outcome | None = None


class Told(Struct, frozen=True, omit_defaults=True):
    """A past move, or the deal."""

    step: int  # that it led to
    events: list[GameEvent]
    by_bot: bool = False  # a bot made it for a person
    own: bool = False  # the reader made it


class Story(Struct, frozen=True, omit_defaults=True):
    """The round so far, for someone who comes back. `moves` holds no face that is hidden now."""

    moves: tuple[Told, ...]
    seen: int  # the moves that follow this step were missed
    faces: dict[str, str] = {}  # by slot, the face-down cards that the missed moves would have shown
    looks_ms: int = 0  # how much longer the round's `looks` last


class ChatLine(Struct, frozen=True):
    number: int
    member: int
    name: str
    text: str
    reaction: bool


class Preview(Struct, frozen=True):
    """What someone with the code may know before joining. At a full table they can still watch."""

    code: str
    game: str
    status: Status
    host: str | None
    names: tuple[str, ...]
    door: Literal["open", "full", "locked", "closed"]
