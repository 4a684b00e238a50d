"""The members of a table or of a tournament, and the tokens and connections that hold their places."""

from typing import Final, Literal

from msgspec import Struct, structs

from cardnight.games.errors import RefusalError
from cardnight.tables.actions import Arrive

IDS_KEPT: Final = 64
MAX_DEVICES: Final = 4
OFFER_MS: Final = 10 * 60_000


class Member(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    bot: str | None = None  # a bot's level
    token_hashes: tuple[str, ...] = ()  # one for each device that has held the seat
    offer: tuple[str, int] | None = None  # the hash of a token that moves the seat once, and its expiry
    watch: bool = False
    connection: str | None = None
    tab: str | None = None  # the latest to take the seat, by the name that it gave
    away_since: int = 0
    stand_in: bool = False
    missed: int = 0  # how many of their turns in a row the table has had to make
    gone: Literal["left", "removed"] | None = None
    ready: bool = False  # for the deal
    learning: bool = False  # is taking the lesson while they wait for it
    poor_link: bool = False

    @property
    def automatic(self) -> bool:
        """Whether a bot plays this member's cards."""
        return bool(self.bot or self.stand_in or self.gone)


class Roster:
    __slots__ = ()

    members: tuple[Member, ...]
    removed: tuple[str, ...]  # the token hashes of those who were removed, and are members no more
    done: dict[int, tuple[str, ...]]  # the ids of each member's latest commands

    def member(self, id: int) -> Member:
        for member in self.members:
            if member.id == id:
                return member
        raise RefusalError("no-such-member", "That player is not here.")

    def holder_of(self, token_hash: str) -> Member | None:
        return next((member for member in self.members if token_hash in member.token_hashes), None)

    def offerer_of(self, token_hash: str, now: int) -> Member | None:
        offers = ((member, *member.offer) for member in self.members if member.offer)
        return next(
            (member for member, offered, until in offers if offered == token_hash and now < until), None
        )

    def arriving(self, action: Arrive, now: int) -> Member:
        """Whose token it is. If it took up an offer, they have it among their own."""
        member = self.offerer_of(action.offer, now) if action.offer else self.holder_of(action.token_hash)
        if member is None or member.gone:
            raise RefusalError("no-seat", "That token holds no seat here.")
        if action.offer:
            # The old device keeps its token, so a move that goes wrong halfway loses no seat.
            hashes = (*member.token_hashes, action.token_hash)[-MAX_DEVICES:]
            return structs.replace(member, token_hashes=hashes, offer=None)
        return member

    def has_acted(self, member: int, command: str) -> bool:
        return command in self.done.get(member, ())

    def done_with(self, member: int, command: str) -> dict[int, tuple[str, ...]]:
        """What `done` is to be, once this command has acted."""
        return self.done | {member: (*self.done.get(member, ())[1 - IDS_KEPT :], command)}

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.bot and not member.gone]

    @property
    def deserted(self) -> bool:
        for member in self.members:  # noqa: SIM110 (a loop is quicker, and this runs at every move)
            if member.connection:
                return False
        return True
