"""The entries of a tournament's log: people's commands, and what the server and its clock add.

Whatever took luck or a search is written out, so a better way to draw tables never changes an old event.
"""

from msgspec import Struct

from cardnight.tables.actions import Admit, Arrive, Depart, Offer, Outage
from cardnight.tournaments.commands import Command
from cardnight.tournaments.plan import Plan
from cardnight.tournaments.state import PlayedRound, Seating


class _Action(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Open(_Action, frozen=True, tag="open"):
    """The first entry. The tokens for its tables, and its lots, come from `secret`."""

    secret: str
    plan: Plan
    name: str
    token_hash: str
    watch: bool
    version: int


class Draw(_Action, frozen=True, tag="draw"):
    """Who is to sit where in the next stage."""

    seating: Seating


class Begin(_Action, frozen=True, tag="begin"):
    """A stage begins, at tables with these codes. They are made afterwards, so none is made twice."""

    codes: tuple[str, ...]


class Recode(_Action, frozen=True, tag="recode"):
    """Some other table had that code."""

    table: str
    code: str


class Opened(_Action, frozen=True, tag="opened"):
    """These tables have been made, so their players can be sent to them."""

    tables: tuple[str, ...]


class NextRound(_Action, frozen=True, tag="next-round"):
    """The table is to deal again, if there is time."""

    table: str


class Report(_Action, frozen=True, tag="report"):
    """A table's round has ended. It counts only as the one that was awaited, and so only once."""

    table: str
    number: int
    round: PlayedRound
    played_out: bool = False


class Abandon(_Action, frozen=True, tag="abandon"):
    """A table cannot go on. Its match ends with the rounds that it has reported."""

    table: str
    gone: tuple[int, ...] = ()  # the members who have left it


class Tick(_Action, frozen=True, tag="tick"):
    """The server is running. A stage's clock runs only while these keep coming."""


class Unattended(_Action, frozen=True, tag="unattended"):
    """The organiser has been away for too long to be waited for."""


class LetAnyoneStart(_Action, frozen=True, tag="let-anyone-start"):
    """The organiser's page is open, but the next stage has waited too long. So have any latecomers."""


class Finish(_Action, frozen=True, tag="finish"):
    """Too few are left for another stage."""


Presence = Admit | Arrive | Offer | Depart | Outage
_Staging = Draw | Begin | Recode | Opened | NextRound | Report | Abandon | Finish
Action = Command | Open | Presence | _Staging | Tick | Unattended | LetAnyoneStart


class Entry(Struct, frozen=True, omit_defaults=True):
    at: int  # milliseconds since 1970, by the server's clock
    action: Action
    member: int | None = None  # who sent a command
