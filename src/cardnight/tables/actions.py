"""The entries of a table's log: people's commands, and what the server and its clock add."""

from typing import Literal

from msgspec import Struct

from cardnight.tables.commands import Command, Join
from cardnight.tables.settings import Settings


class _Action(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Open(_Action, frozen=True, tag="open"):
    """The first entry. Every seed at the table comes from `secret`."""

    secret: str
    settings: Settings
    name: str
    token_hash: str
    bots: tuple[str, ...] = ()
    start: bool = False
    version: int = 1
    epoch: str = ""


class Player(Struct, frozen=True, omit_defaults=True):
    member: int
    name: str
    token_hash: str
    away: bool = False  # has been gone for a while, so a bot stands in from the start


class OpenForTournament(_Action, frozen=True, tag="open-for-tournament"):
    """The first entry of a table that has no host. It seats the players in this order, and deals."""

    tournament: str
    secret: str
    settings: Settings
    players: tuple[Player, ...]
    version: int
    epoch: str


class DealRound(_Action, frozen=True, tag="deal-round"):
    """The tournament deals. `after` is the table's count of rounds, so two servers deal once."""

    after: int


class Amend(_Action, frozen=True, tag="amend"):
    """A player has a new name in the tournament, or has gone from it."""

    member: int
    name: str
    gone: Literal["left", "removed"] | None = None


class PlayOut(_Action, frozen=True, tag="play-out"):
    """The tournament can wait no longer, and bots finish the round with these moves."""

    step: int
    moves: tuple[str, ...]


class Upgrade(_Action, frozen=True, tag="upgrade"):
    """The entries after this one follow that version of the table's rules."""

    version: int


class Reseed(_Action, frozen=True, tag="reseed"):
    """The store has gone back in time, so the next seed may be one that people have seen. Choose another."""

    epoch: str


class Admit(_Action, frozen=True, tag="admit"):
    """A `join` from someone who is not yet a member."""

    join: Join
    token_hash: str
    connection: str
    tab: str | None = None


class Arrive(_Action, frozen=True, tag="arrive"):
    """`connection` is `SERVER/NUMBER`. It takes the seat from any earlier one."""

    token_hash: str
    connection: str
    offer: str | None = None  # with this, the token is a new device's
    tab: str | None = None
    seen: int = 0  # the latest step that has been on the member's screen


class Offer(_Action, frozen=True, tag="offer"):
    """A member asked for a token that moves their seat to another device."""

    member: int
    token_hash: str


class Depart(_Action, frozen=True, tag="depart"):
    connection: str
    seen: int = 0  # the latest step that had been on its screen


class RateLink(_Action, frozen=True, tag="rate-link"):
    """A connection's pings have turned slow or stopped, or have recovered."""

    connection: str
    poor: bool


class Outage(_Action, frozen=True, tag="outage"):
    """Play was interrupted through no fault of the players, and these connections were lost with it."""

    connections: tuple[str, ...] = ()


class StandIn(_Action, frozen=True, tag="stand-in"):
    member: int


class PassHost(_Action, frozen=True, tag="pass-host"):
    pass


class LetAnyoneDeal(_Action, frozen=True, tag="let-anyone-deal"):
    pass


class LetAnyoneResume(_Action, frozen=True, tag="let-anyone-resume"):
    pass


class BotMove(_Action, frozen=True, tag="bot-move"):
    """A bot's move, or its pass. With `overdue` it is made for a person whose time ran out."""

    step: int
    seat: int
    move: str | None
    overdue: bool = False


class Settle(_Action, frozen=True, tag="settle"):
    """Play the first of the moves that are held in a race."""

    step: int


class Expire(_Action, frozen=True, tag="expire"):
    """The game's clock makes its move."""

    step: int


_Upkeep = Open | Upgrade | Reseed | Outage
_Presence = Admit | Arrive | Offer | Depart | RateLink
_Timed = StandIn | PassHost | LetAnyoneDeal | LetAnyoneResume | BotMove | Settle | Expire
_Directed = OpenForTournament | DealRound | Amend | PlayOut
Action = Command | _Upkeep | _Presence | _Timed | _Directed


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    at: int  # milliseconds since 1970, by the server's clock
    action: Action
    member: int | None = None  # who sent a command
    lag: int = 0  # their round trip, as the server measured it before this turn began
