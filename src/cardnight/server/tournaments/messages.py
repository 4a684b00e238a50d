"""The JSON of a tournament's socket, `api/tournaments/CODE/socket`. It works much as a table's does."""

from typing import Literal

from msgspec import Struct

from cardnight.server.messages import Error, Handover, Hello, MoveSeat, Ping, Pong
from cardnight.tournaments.commands import Command
from cardnight.tournaments.plan import Plan
from cardnight.tournaments.state import Correction
from cardnight.tournaments.views import Entrant, Own, Progress, StageTable, TournamentView


class _Message(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class TournamentWelcome(_Message, frozen=True, tag="welcome"):
    """Keep `token`: once a `join` has been accepted, it holds your place."""

    token: str
    build: str | None = None


class TournamentUpdate(_Message, frozen=True, tag="update"):
    """`whole` replaces all that the client holds. Otherwise, a part that is left out has not changed.

    `members` and `tables` hold only those that are new or have changed, and `corrections` only the new.
    """

    now: int  # by the server's clock
    whole: TournamentView | None = None
    you: int | None = None  # with `whole`, if you are a member
    ack: str | None = None
    plan: Plan | None = None
    progress: Progress | None = None
    members: tuple[Entrant, ...] = ()
    dropped: tuple[int, ...] = ()  # members who have gone without playing
    tables: tuple[StageTable, ...] = ()
    corrections: tuple[Correction, ...] = ()
    own: Own | None = None


class TournamentBye(_Message, frozen=True, tag="bye"):
    """The server is about to close the socket, and the client should not reconnect by itself."""

    code: Literal["unknown-tournament", "damaged-tournament", "replaced", "removed", "left"]
    reason: str


Asked = Command | MoveSeat
ClientMessage = Hello | Pong | Asked
ServerMessage = TournamentWelcome | TournamentUpdate | Handover | Error | Ping | TournamentBye


class NewTournament(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST api/tournaments`. With `watch`, the organiser does not play."""

    name: str
    plan: Plan
    watch: bool = False
