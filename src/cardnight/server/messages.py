"""The JSON that crosses the wire, and reading and writing it.

On the socket, `api/tables/CODE/socket`, the client says `hello` and is sent `welcome`. A member is then
sent an `update` with the whole table; anyone else may `join`. Every command is answered once, by an
`update` with its id as `ack` or by an `error` with its `id`.
"""

import re
from itertools import accumulate
from typing import Annotated, Any, Final, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from cardnight.bots.coach import CHANCE_ERROR, Advice, Mistake
from cardnight.games.errors import RefusalError
from cardnight.games.events import GameEvent
from cardnight.games.protocol import MAX_PLAYERS, Outcome
from cardnight.games.records import Record
from cardnight.server.limits import NESTING
from cardnight.tables.commands import Command, CommandId
from cardnight.tables.settings import Settings
from cardnight.tables.views import ChatLine, Preview, RoundView, Story, TableView, Told

PING_SECONDS: Final = 5
ONLOOKER: Final = -1  # as `member` and `you`, for a socket that watches a tournament's table with no seat

Step = Annotated[int, Meta(ge=0, lt=2**53)]
T = TypeVar("T")

_STRINGS: Final = re.compile(rb'"(?:[^"\\]|\\.?)*"?', re.DOTALL)


class _Message(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Hello(_Message, frozen=True, tag="hello"):
    """`tab` is any name that a client keeps while it runs. With `resume` it is reconnecting by itself, and
    does not take back a seat that has gone to another tab since.

    `seen` asks for the round's `story`. It is the latest step that has been on the player's screen, or 0.
    """

    token: Annotated[str, Meta(max_length=64)] | None = None
    tab: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,32}$")] | None = None
    resume: bool = False
    seen: Step | None = None


class Saw(_Message, frozen=True, tag="saw"):
    """This step has been on the player's screen, so no face in it is to be shown again. It has no answer."""

    step: Step


class Pong(_Message, frozen=True, tag="pong"):
    """The answer to a ping, at once: it is how the server measures the round trip."""

    nonce: int


class MoveSeat(_Message, frozen=True, tag="move-seat"):
    """A command that is sent a `handover` before its answer."""

    id: CommandId


class AskHint(_Message, frozen=True, tag="ask-hint"):
    """A command that is sent a `hint` before its answer. It is for a game alone against bots."""

    id: CommandId
    step: int


class Hint(_Message, frozen=True, tag="hint"):
    step: int
    advice: Advice


class Handover(_Message, frozen=True, tag="handover"):
    """A `hello` with this token takes the seat, once, within ten minutes."""

    token: str


class Welcome(_Message, frozen=True, tag="welcome"):
    """Keep `token`: it holds the seat. `member` is null until a `join` has been accepted."""

    token: str
    member: int | None
    preview: Preview
    build: str | None = None  # the file name of the entry script of the page that this server has


class Update(_Message, frozen=True, tag="update"):
    """A part that is left out has not changed, but there is no round while the table is in its lobby.

    With `you` it is the first update on this socket, and whole: it replaces all that the client holds.
    """

    you: int | None = None
    ack: str | None = None
    table: TableView | None = None
    round: RoundView | None = None
    events: list[GameEvent] | None = None
    chat: tuple[ChatLine, ...] | None = None  # new lines
    by_bot: bool = False  # `events` are of a move that a bot made for a person
    story: Story | None = None  # with `you`, if `hello` asked for it


class Error(_Message, frozen=True, tag="error"):
    """`busy` and `storage` pass: the same command may be sent again."""

    code: str
    reason: str
    id: str | None = None


class Ping(_Message, frozen=True, tag="ping"):
    """Comes every five seconds or sooner."""

    nonce: int


class Bye(_Message, frozen=True, tag="bye"):
    """The server is about to close the socket, and the client should not reconnect by itself."""

    code: Literal["unknown-table", "damaged-table", "replaced", "removed", "left"]
    reason: str
    tournament: str | None = None  # with `unknown-table`, the code if it is a tournament's


ClientMessage = Hello | Pong | Saw | MoveSeat | AskHint | Command
ServerMessage = Welcome | Update | Hint | Handover | Error | Ping | Bye


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST api/tables`. With `start`, the first round is dealt when the host connects."""

    name: str
    settings: Settings
    bots: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS - 1)] = ()  # levels, or characters' ids
    start: bool = False


class Created(Struct, frozen=True):
    code: str
    token: str


class ServerInfo(Struct, frozen=True):
    """The answer to `GET api/server`."""

    address: str | None  # the home page for other devices, if this request's address would not serve them
    bots: dict[str, list[str]]  # the levels of each game
    addresses: list[str] = []  # each home page at which other devices may reach it, the likeliest first
    characters: dict[str, list[str]] = {}  # the ids of each game's, weakest first; each serves as a level
    sharing: bool = False  # it keeps a tunnel, whose address is the first while it is connected


class Frame(Struct, frozen=True):
    """A moment in a replay, with every card face up."""

    move: str | None
    view: Any
    events: list[GameEvent]
    waiting: list[int]


class Replay(Struct, frozen=True):
    record: Record
    frames: list[Frame]
    outcome: Outcome | None


class Puzzle(Struct, frozen=True):
    """The position before a mistake, with only what its player knew, and the coach's view of it."""

    move: int  # as in its `Mistake`
    played: str
    round: RoundView
    story: list[Told]  # the latest moves before it
    remembered: dict[str, str]  # by slot, the face-down cards that the player had seen
    chances: dict[str, float]  # of winning, after each legal move
    advice: Advice


class Review(Struct, frozen=True):
    """Chances that differ by no more than `error` cannot be told apart."""

    mistakes: list[Mistake]
    puzzles: list[Puzzle] = []  # one for each mistake
    error: float = CHANCE_ERROR


encode: Final = msgspec.json.Encoder(enc_hook=str).encode


class _Addressed(Struct):
    id: CommandId | None = None


def read(decoder: msgspec.json.Decoder[T], data: bytes) -> T:
    if _too_deep(data):
        raise RefusalError("bad-message", f"That message is nested more than {NESTING} deep.")
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, UnicodeError) as error:
        cause = str(error)[:200].encode("unicode_escape").decode()
        raise RefusalError("bad-message", f"That message cannot be read: {cause}.") from None


def id_in(data: bytes) -> str | None:
    """The id of a message that is being refused, if that much of it can be read."""
    try:
        return msgspec.json.decode(data, type=_Addressed).id
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        return None


def _too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= NESTING:
        return False
    steps = ((byte in b"[{") - (byte in b"]}") for byte in _STRINGS.sub(b"", data))
    return max(accumulate(steps), default=0) > NESTING
