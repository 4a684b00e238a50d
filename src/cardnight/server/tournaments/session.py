"""The messages of one socket at a tournament. Anyone with the code is told how it stands, and may join."""

import msgspec
from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.server.base_session import BaseSession
from cardnight.server.client import Link
from cardnight.server.codes import new_token, token_hash
from cardnight.server.greeting import check_room_to_look, turned_away
from cardnight.server.messages import Error, Handover, Hello, MoveSeat
from cardnight.server.tournaments.audience import GOODBYES
from cardnight.server.tournaments.live_tournament import LiveTournament
from cardnight.server.tournaments.live_tournaments import LiveTournaments
from cardnight.server.tournaments.messages import (
    Asked,
    ClientMessage,
    TournamentBye,
    TournamentUpdate,
    TournamentWelcome,
)
from cardnight.tables.actions import Admit, Arrive, Depart, Offer
from cardnight.tables.commands import Join
from cardnight.tables.text import clean_line, clean_name
from cardnight.tournaments.commands import Correct, Rename


class TournamentSession(BaseSession[Asked, LiveTournament]):
    _decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)

    def __init__(self, tournaments: LiveTournaments, code: str, link: Link, address: str) -> None:
        super().__init__(tournaments.services, code, link, address)
        self._tournaments = tournaments

    async def closed(self) -> None:
        self._pings.stop()
        if live := self._live:
            live.audience.discard(self._client)
            if self._client.member is not None:
                await live.try_to(Depart(self._client.connection))

    async def _greet(self, hello: Hello) -> None:
        live = self._live = await self._tournaments.find(self._code, self._address, hello.token)
        live.audience.add(self._client)
        client, tournament, shown = self._client, live.tournament, token_hash(hello.token or "")
        holder = tournament.holder_of(shown)
        member = holder or tournament.offerer_of(shown, self._clock.now())
        if why := turned_away(tournament, member, hello, shown):
            client.tell(GOODBYES[why])
            client.link.close()
            return
        if not member:
            check_room_to_look(live.audience.clients)
        token = hello.token if holder and hello.token else new_token()
        client.token_hash, client.hello = token_hash(token), structs.replace(hello, token=None)
        client.tell(TournamentWelcome(token, self._tournaments.services.build()))
        if member:
            await live.act(Arrive(client.token_hash, client.connection, None if holder else shown, hello.tab))
        else:
            live.audience.tell_all(client)
        self._pings.ping()

    def _goodbye(self, refusal: RefusalError) -> TournamentBye | None:
        match refusal.code:
            case "unknown-tournament" | "damaged-tournament":
                return TournamentBye(refusal.code, refusal.reason)
        return None

    async def _answer(self, live: LiveTournament, request: Asked) -> None:
        client = self._client
        try:
            await self._request(live, request)
        except RefusalError as refusal:
            # A command that was sent again is refused, but to its sender it has succeeded.
            if client.member is None or not live.tournament.has_acted(client.member, request.id):
                client.tell(Error(refusal.code, refusal.reason, request.id))
                return
        client.tell(TournamentUpdate(self._clock.now(), ack=request.id))

    async def _request(self, live: LiveTournament, request: Asked) -> None:
        client, limits = self._client, self._tournaments.tables.limits
        self._limits.spend_change()
        limits.entries.spend(self._address)
        if isinstance(request, Join | Rename):
            request = structs.replace(request, name=clean_name(request.name))
        elif isinstance(request, Correct):
            request = structs.replace(request, reason=request.reason.strip() and clean_line(request.reason))

        if client.member is None:
            if not isinstance(request, Join):
                raise RefusalError("join-first", "Join the tournament first.")
            limits.new_tables.spend(self._address)  # for the tables that it will make for them
            await live.act(Admit(request, client.token_hash, client.connection, client.hello.tab))
        elif isinstance(request, MoveSeat):
            token = new_token()
            await live.act(Offer(client.member, token_hash(token)))
            client.tell(Handover(token))
        else:
            await live.act(request, client.member)
