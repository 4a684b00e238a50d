"""A tournament's HTTP routes."""

import secrets

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.server import limits
from cardnight.server.api import NOT_KEPT, TOKEN_HEADER, Counted, address_of, holder, json_response, read_body
from cardnight.server.config import Config
from cardnight.server.guards import check_origin
from cardnight.server.messages import encode, read
from cardnight.server.tournaments.live_tournament import LiveTournament
from cardnight.server.tournaments.live_tournaments import LiveTournaments
from cardnight.server.tournaments.messages import NewTournament
from cardnight.tables.commands import Leave
from cardnight.tournaments.spreadsheet import results_csv

_new_tournaments = msgspec.json.Decoder(NewTournament)


class TournamentApi:
    def __init__(self, tournaments: LiveTournaments, config: Config) -> None:
        self._tournaments = tournaments
        self._limits = tournaments.tables.limits
        self._config = config

    def routes(self) -> list[Route]:
        return [
            Route("/api/tournaments", self.create, methods=["POST"]),
            Route("/api/tournaments/{code}", self.tournament),
            Route("/api/tournaments/{code}/seat", self.seat, methods=["GET", "DELETE"]),
            Route("/api/tournaments/{code}/results.csv", self.results),
        ]

    async def create(self, request: Request) -> Response:
        check_origin(request.headers.get, self._config)
        wanted = read(_new_tournaments, await read_body(request, limits.MESSAGE_BYTES, "request"))
        self._limits.new_tables.spend(address_of(request, self._config))
        return json_response(await self._tournaments.create(wanted), 201)

    async def tournament(self, request: Request) -> Response:
        return self._answer(request, encode((await self._find(request)).audience.view), {})

    async def seat(self, request: Request) -> Response:
        """Ask after a place, or give it up, without a socket, which would take it from another tab."""
        check_origin(request.headers.get, self._config)
        token = request.headers.get(TOKEN_HEADER, "")
        live = await self._find(request, token)
        member = holder(live.tournament, token)
        if request.method == "DELETE":
            await live.act(Leave(secrets.token_hex(8)), member.id)
        return json_response(live.audience.view.progress)

    async def results(self, request: Request) -> Response:
        view = (await self._find(request)).audience.view
        headers = {
            "content-type": "text/csv; charset=utf-8",
            "content-disposition": f'attachment; filename="cardnight-{view.code}.csv"',
        }
        return self._answer(request, results_csv(view), headers)

    async def _find(self, request: Request, token: str | None = None) -> LiveTournament:
        return await self._tournaments.find(
            request.path_params["code"], address_of(request, self._config), token
        )

    def _answer(self, request: Request, body: bytes, headers: dict[str, str]) -> Response:
        return Counted(body, NOT_KEPT | headers, self._limits.memory, address_of(request, self._config))
