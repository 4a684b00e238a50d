"""The sockets at a tournament, and telling them what has changed. A room of phones is sent only that."""

from typing import Final

from msgspec import structs

from cardnight.server.client import Client
from cardnight.server.messages import encode
from cardnight.server.services import Services
from cardnight.server.tournaments.messages import TournamentBye, TournamentUpdate
from cardnight.tournaments.state import Tournament
from cardnight.tournaments.views import Own, TournamentView, own_part, view_of

GOODBYES: Final = {
    "left": TournamentBye("left", "You have left the tournament."),
    "removed": TournamentBye("removed", "The organiser has removed you from the tournament."),
    "replaced": TournamentBye("replaced", "Your place is now in another tab, or on another device."),
}


class Audience:
    def __init__(self, tournament: Tournament, services: Services) -> None:
        self.clients: dict[str, Client] = {}  # by connection
        self.view = view_of(tournament, services.pace)
        self._services = services
        self._tournament = tournament
        self._told: dict[str, Own | None] = {}  # each connection that has had the whole view

    def add(self, client: Client) -> None:
        self.clients[client.connection] = client

    def discard(self, client: Client) -> None:
        del self.clients[client.connection]
        self._told.pop(client.connection, None)

    def tell_all(self, client: Client) -> None:
        own = None if client.member is None else own_part(self._tournament, client.member)
        self._told[client.connection] = own
        client.tell(TournamentUpdate(self._services.clock.now(), self.view, client.member, own=own))

    def tell_of(self, tournament: Tournament, sender: int | None, command: str | None) -> None:
        """`sender` and `command` are those of the entry that made it so, if it was a command."""
        played = tournament.matches != self._tournament.matches
        before, self.view = self.view, view_of(tournament, self._services.pace)
        self._tournament = tournament
        news = _difference(before, self.view, self._services.clock.now())
        shared = encode(news) if self.view != before else None
        holders = {one.connection: one.id for one in tournament.members}

        for connection, client in self.clients.items():
            if connection in holders and client.member is None:
                client.member = holders[connection]
                self.tell_all(client)
            elif connection not in holders and client.member is not None:
                self._see_out(client, command if client.member == sender else None)
            elif client.member is not None and played:
                own = own_part(tournament, client.member)
                client.tell(news if own == self._told[connection] else structs.replace(news, own=own))
                self._told[connection] = own
            elif shared and connection in self._told:
                client.link.send(shared)

    def _see_out(self, client: Client, ack: str | None) -> None:
        tournament = self._tournament
        member = next((one for one in tournament.members if one.id == client.member), None)
        client.member = None
        self._told.pop(client.connection)
        if ack:
            client.tell(TournamentUpdate(self._services.clock.now(), ack=ack))
        if member is None:
            client.tell(GOODBYES["removed" if client.token_hash in tournament.removed else "left"])
        elif member.gone or member.connection:  # one that was only given up for lost may come back by itself
            client.tell(GOODBYES[member.gone or "replaced"])
        client.link.close()


def _difference(before: TournamentView, after: TournamentView, now: int) -> TournamentUpdate:
    members, tables, staying = set(before.members), set(before.tables), {one.id for one in after.members}
    return TournamentUpdate(
        now,
        plan=None if after.plan == before.plan else after.plan,
        progress=None if after.progress == before.progress else after.progress,
        members=tuple(one for one in after.members if one not in members),
        dropped=tuple(one.id for one in before.members if one.id not in staying),
        tables=tuple(one for one in after.tables if one not in tables),
        corrections=after.corrections[len(before.corrections) :],
    )
