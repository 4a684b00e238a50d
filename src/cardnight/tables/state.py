"""A table as its log leaves it. Fields hold values that never change, so a shallow copy is safe to change."""

import hmac
from typing import Final

from msgspec import Struct, field, structs

from cardnight.games.errors import RefusalError
from cardnight.games.events import GameEvent
from cardnight.games.records import Record
from cardnight.games.round import Round
from cardnight.tables.roster import Member, Roster
from cardnight.tables.settings import Settings
from cardnight.tables.views import ChatLine, Match, Status

VERSION: Final = 6
"""Of the table's rules. To change what an entry does or when it is refused, raise it and the schemas."""


class Claim(Struct, frozen=True):
    """A move in a race, held until no move that would come before it can still arrive."""

    made_at: int  # its arrival, less its player's round trip
    due: int  # 0 while it waits for everyone's answer, at an untimed table
    move: str
    step: int
    member: int
    command: str | None  # the id to answer


class Turn(Struct, frozen=True, omit_defaults=True):
    """One decision by one seat, or one moment that several seats share, such as a race."""

    step: int = 0  # the step at which it began
    began: int = 0  # when its clock started
    touched: dict[str, int] = {}  # the step at which a card last left or reached each place
    passed: tuple[int, ...] = ()
    claims: tuple[Claim, ...] = ()  # in the order in which they will be played
    hurried: bool = False
    opener: int = 0  # the seat whose move began it
    movers: tuple[int, ...] = ()  # the seat of each move that has been made in it since
    passed_at: int = 0  # when a person last passed
    made_up: int = 0  # how much time has been given back for lost connections


class Look(Struct, frozen=True, omit_defaults=True):
    """A face that a person is still taking in."""

    event: GameEvent
    until: int
    late: int = 0  # how much longer bots wait, since it may not have shown until its player reconnected


class Pause(Struct, frozen=True):
    by: int  # a member with a seat in the round
    since: int
    begun: bool = False  # until then it is waiting for a race or a call to end
    anyone_resumes: bool = False  # it has lasted too long


class Table(Roster, Struct, kw_only=True):
    code: str
    secret: str
    settings: Settings
    version: int = 1  # of the rules that its next entry follows
    epoch: str = ""  # the store's, when its next seed was chosen
    salt: str = ""  # goes into its next seed
    reseeds: int = 0
    seq: int = 0  # of the latest entry
    at: int = 0  # of the latest entry
    status: Status = "lobby"
    deal_on_arrival: bool = False
    members: tuple[Member, ...] = ()
    removed: tuple[str, ...] = ()
    admitted: int = 0
    host: int | None = None
    owner: int | None = None  # who is host whenever they are here
    waiting_since: int = 0  # for someone to deal
    anyone_deals: bool = False  # that has taken too long
    held_since: int | None = None  # the clocks have stopped; see `pausing`
    pause: Pause | None = None
    pausers: tuple[int, ...] = ()  # the member who made each of this round's pauses
    order: tuple[int, ...] = ()  # of play, as the host has arranged the members
    locked: bool = False
    match: Match = Match()
    chat: tuple[ChatLine, ...] = ()
    done: dict[int, tuple[str, ...]] = {}

    rounds: int = 0
    starter: int = -1  # the member who went first in the latest round
    seats: tuple[int, ...] = ()
    round: Round | None = None
    step: int = 0
    turn: Turn = Turn()
    settled_at: int = 0  # when the latest move will have been seen to happen
    looks: tuple[Look, ...] = ()
    timed_out_seat: int | None = field(default=None, name="dozing")  # the table is finishing its turn
    bot_moves: tuple[int, ...] = ()  # which of the round's moves a bot made for a person, from 0
    seen: dict[int, int] = {}  # the latest step of this round that is known to have reached each member

    tournament: str | None = None  # the code of the one that runs it; see `directed`
    absent: tuple[int, ...] = ()  # there, the members who missed the whole of the round that is just over
    played_out: bool = False  # there, bots had to finish that round

    def seat_of(self, member: int) -> int | None:
        return self.seats.index(member) if member in self.seats else None

    def at_seat(self, seat: int) -> Member:
        return self.member(self.seats[seat])

    def place_of(self, member: int) -> tuple[int, int]:
        """Sorts members into their order of play. Those whom the host has not placed follow, as they came."""
        if member in self.order:
            return self.order.index(member), member
        return len(self.order), member

    @property
    def next_seed(self) -> str:
        """256 bits that tell nothing of any other round's seed."""
        return hmac.new(self.secret.encode(), f"{self.rounds + 1}{self.salt}".encode(), "sha256").hexdigest()

    def note_seen(self, member: int, step: int) -> None:
        if self.seen.get(member, 0) < step <= self.step:
            self.seen = self.seen | {member: step}

    def restart_clock(self, at: int) -> None:
        self.turn = structs.replace(self.turn, began=at)

    @property
    def staying(self) -> set[int]:
        """The members who have not gone for good."""
        return {member.id for member in self.members if not member.gone}

    @property
    def alone(self) -> bool:
        """Whether the round has only bots to play against."""
        return sum(member.id in self.seats for member in self.people) < 2

    @property
    def paused(self) -> bool:
        return self.pause is not None and self.pause.begun


class Answer(Struct, frozen=True):
    member: int
    command: str
    refusal: RefusalError | None = None


class Change(Struct):
    """What one entry did, as marked by the code that did it. Its events still hold hidden faces."""

    table: Table
    at: int
    lag: int = 0  # the entry's
    table_changed: bool = False  # anything in a `TableView`, or who holds a seat; the round is sent with it
    round_changed: bool = False  # anything in a `RoundView`
    link_changed: bool = False  # only a `poor_link`; the round, sent again, would shorten a late countdown
    passer: int | None = None  # a seat whose own `RoundView` changed, by a pass that the others are not told
    events: list[GameEvent] = []
    by_bot: bool = False  # the events are of a move that a bot made for a person
    in_time_for_deal: bool = False  # someone arrived while the cards were being dealt
    said: ChatLine | None = None
    answers: list[Answer] = []
    finished: tuple[str, Record] | None = None  # a round that ended, with its replay id

    def put(self, member: Member) -> None:
        self.table.members = tuple(member if one.id == member.id else one for one in self.table.members)
        self.table_changed = True
