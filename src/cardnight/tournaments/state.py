"""A tournament as its log leaves it. Fields hold values that never change, so a shallow copy is safe."""

import hmac
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from cardnight.games.errors import RefusalError
from cardnight.tables.roster import Member, Roster
from cardnight.tournaments.plan import Plan

VERSION: Final = 1
"""Of the tournament's rules. To change what an entry does or when it is refused, raise it and the schemas."""

FORFEIT: Final = 0  # as a place

Status: TypeAlias = Literal["lobby", "playing", "between", "finished"]
Seating: TypeAlias = tuple[tuple[int, ...], ...]  # the members at each table


class PlayedRound(Struct, frozen=True):
    replay: str  # the id of its record
    members: tuple[int, ...]  # by seat
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]  # member ids
    absent: tuple[int, ...] = ()  # the members who missed all of it


class TableMatch(Struct, frozen=True, omit_defaults=True):
    """One table in one stage."""

    code: str
    stage: int  # from 1
    number: int  # among the stage's tables, from 1
    members: tuple[int, ...]
    final: bool = False
    opened: bool = False  # its table has been made
    dealt: int = 1  # the rounds that its table is to have dealt
    rounds: tuple[PlayedRound, ...] = ()
    resting_since: int | None = None  # between two rounds
    played_out: bool = False  # bots finished its last round
    places: tuple[int, ...] = ()  # in the order of `members`, once it is over


class Correction(Struct, frozen=True):
    """`before` and `after` are places, in the order of the table's `lines`."""

    table: str
    by: str  # the organiser's name
    before: tuple[int, ...]
    after: tuple[int, ...]
    reason: str


class Tournament(Roster, Struct, kw_only=True):
    code: str
    secret: str
    plan: Plan
    version: int
    seq: int = 0  # of the latest entry
    at: int = 0  # of the latest entry
    status: Status = "lobby"

    members: tuple[Member, ...] = ()
    removed: tuple[str, ...] = ()
    admitted: int = 0
    latecomers: tuple[int, ...] = ()  # the members who are waiting to be let in
    organiser: int | None = None
    unattended: bool = False  # the organiser has been away for a while
    done: dict[int, tuple[str, ...]] = {}

    seating: Seating = ()  # for the next stage
    moved: tuple[int, ...] = ()  # the members whom the organiser has put where they are in it
    waiting_since: int = 0  # for that stage
    anyone_starts: bool = False  # that has taken too long
    starting: bool = False  # someone has asked for it

    stage: int = 0  # the latest to have begun; the final follows the plan's last
    last_deal_at: int = 0
    ends_at: int = 0
    matches: tuple[TableMatch, ...] = ()
    corrections: tuple[Correction, ...] = ()

    def match(self, code: str) -> TableMatch:
        for match in self.matches:
            if match.code == code:
                return match
        raise RefusalError("no-such-table", "This tournament has no such table.")

    def put(self, member: Member) -> None:
        self.members = tuple(member if one.id == member.id else one for one in self.members)

    def put_match(self, code: str, match: TableMatch) -> None:
        self.matches = tuple(match if one.code == code else one for one in self.matches)

    def keyed(self, text: str) -> str:
        """192 bits that only a holder of the secret can work out."""
        return hmac.new(self.secret.encode(), text.encode(), "sha256").hexdigest()[:48]

    def table_token(self, table: str, member: int) -> str:
        """It is worked out and not kept, so each of a member's devices is given the same one."""
        return self.keyed(f"seat:{table}:{member}")

    @property
    def players(self) -> list[Member]:
        """Those who are in, and still mean to play."""
        return [one for one in self.people if not one.watch and one.id not in self.latecomers]

    @property
    def in_play(self) -> list[TableMatch]:
        return [match for match in self.matches if not match.places]

    @property
    def before_a_stage(self) -> bool:
        return self.status in ("lobby", "between")

    @property
    def final_is_next(self) -> bool:
        return self.stage == self.plan.stages
