"""What a token is worth at a table: a seat, a welcome as a newcomer, or a goodbye."""

from msgspec import structs

from cardnight.server.broadcast import GOODBYES
from cardnight.server.client import Client
from cardnight.server.codes import new_token, token_hash
from cardnight.server.live_table import LiveTable
from cardnight.server.messages import Bye, Hello, Welcome
from cardnight.server.services import Services
from cardnight.tables.actions import Arrive
from cardnight.tables.projection import preview
from cardnight.tables.state import Member, Table


async def greet(live: LiveTable, client: Client, hello: Hello, services: Services) -> None:
    token = hello.token or ""
    shown = token_hash(token)
    holder = live.table.holder_of(shown)
    member = holder or live.table.offerer_of(shown, services.clock.now())
    if goodbye := _turned_away(live.table, member, hello, shown):
        client.tell(goodbye)
        client.link.close()
        return
    if holder is None:
        token = new_token()  # only the server makes tokens, so that none is easy to guess
    client.token_hash, client.hello = token_hash(token), structs.replace(hello, token=None)
    client.tell(Welcome(token, member.id if member else None, preview(live.table), services.build()))
    if member:
        # The socket that it replaces may not have closed yet, and so has not said what it saw.
        seen = max([hello.seen or 0, *(one.seen for one in live.clients.values() if one.member == member.id)])
        offer = None if holder else shown
        await live.act(Arrive(client.token_hash, client.connection, offer, hello.tab, seen))
    client.pings.ping()


def _turned_away(table: Table, member: Member | None, hello: Hello, shown: str) -> Bye | None:
    """Why the token with this hash is not let in, if it is not."""
    if member is None:
        return GOODBYES["removed"] if shown in table.removed else None
    if member.gone or (hello.resume and hello.tab != member.tab):
        return GOODBYES[member.gone]
    return None
