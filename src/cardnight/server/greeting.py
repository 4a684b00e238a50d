"""What a token is worth at a table: a seat, a welcome as a newcomer or an onlooker, or a goodbye."""

from typing import Literal

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.server.broadcast import GOODBYES, tell_all
from cardnight.server.client import Client
from cardnight.server.codes import new_token, token_hash
from cardnight.server.limits import ONLOOKERS
from cardnight.server.live_table import LiveTable
from cardnight.server.messages import ONLOOKER, Hello, Welcome
from cardnight.server.services import Services
from cardnight.tables.actions import Arrive
from cardnight.tables.projection import preview
from cardnight.tables.roster import Member, Roster
from cardnight.tables.state import Change


async def greet(live: LiveTable, client: Client, hello: Hello, services: Services) -> None:
    token = hello.token or ""
    shown = token_hash(token)
    holder = live.table.holder_of(shown)
    member = holder or live.table.offerer_of(shown, services.clock.now())
    if why := turned_away(live.table, member, hello, shown):
        client.tell(GOODBYES[why])
        client.link.close()
        return
    if holder is None:
        token = new_token()  # only the server makes tokens, so that none is easy to guess
    client.token_hash, client.hello = token_hash(token), structs.replace(hello, token=None)
    if live.table.tournament and not member:
        check_room_to_look(live.clients)
    you = member.id if member else ONLOOKER if live.table.tournament else None
    client.tell(Welcome(token, you, preview(live.table), services.build()))
    if you == ONLOOKER:  # in no log, so a whole room can watch at no cost to the table
        now = services.clock.now()
        tell_all(client, Change(live.table, now), ONLOOKER, now)
    elif member:
        # The socket that it replaces may not have closed yet, and so has not said what it saw.
        seen = max([hello.seen or 0, *(one.seen for one in live.clients.values() if one.member == member.id)])
        offer = None if holder else shown
        await live.act(Arrive(client.token_hash, client.connection, offer, hello.tab, seen))
    client.pings.ping()


def check_room_to_look(clients: dict[str, Client]) -> None:
    if sum(one.member in (None, ONLOOKER) for one in clients.values()) > ONLOOKERS:
        raise RefusalError("too-many-watchers", f"{ONLOOKERS} people are watching already.")


def turned_away(
    roster: Roster, member: Member | None, hello: Hello, shown: str
) -> Literal["left", "removed", "replaced"] | None:
    """Why the token with this hash is not let in, if it is not."""
    if member is None:
        return "removed" if shown in roster.removed else None
    return member.gone or ("replaced" if hello.resume and hello.tab != member.tab else None)
