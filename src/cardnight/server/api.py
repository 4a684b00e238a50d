"""The HTTP API. An error is an `Error` message with a 4xx or 5xx status."""

import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from typing import Final

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.broadcast import GOODBYES
from cardnight.server.codes import token_hash
from cardnight.server.config import Config
from cardnight.server.guards import check_origin, client_address, is_at_localhost
from cardnight.server.live_tables import LiveTables
from cardnight.server.messages import Error, NewTable, ServerInfo, encode, read
from cardnight.server.network import is_loopback
from cardnight.server.replays import replay_json, review_json
from cardnight.tables.commands import Leave
from cardnight.tables.projection import preview
from cardnight.tables.state import Member, Table

TOKEN_HEADER: Final = "Cardnight-Token"  # not Authorization, which a proxy may want for a password

_STATUS: Final = {
    "wrong-origin": 403,
    "no-seat": 404,
    "unknown-table": 404,
    "unknown-round": 404,
    "removed": 410,
    "too-large": 413,
    "too-many-guesses": 429,
    "too-many-replays": 429,
    "too-many-tables": 429,
    "damaged-table": 500,
    "storage": 503,
    "busy": 503,
}
_new_tables = msgspec.json.Decoder(NewTable)


def json_response(body: object, status: int = 200) -> Response:
    return Response(encode(body), status, {"cache-control": "no-store"}, "application/json")


def refused(_: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, RefusalError)
    return json_response(Error(refusal.code, refusal.reason), _STATUS.get(refusal.code, 400))


class Api:
    def __init__(self, tables: LiveTables, config: Config) -> None:
        self._tables = tables
        self._config = config

    def routes(self) -> list[Route]:
        return [
            Route("/healthz", self.health),
            Route("/api/server", self.server),
            Route("/api/tables", self.create, methods=["POST"]),
            Route("/api/tables/{code}", self.table),
            Route("/api/tables/{code}/seat", self.seat, methods=["GET", "DELETE"]),
            Route("/api/rounds/{id}", self.record),
            Route("/api/rounds/{id}/replay", self._study(replay_json)),
            Route("/api/rounds/{id}/review", self._study(review_json)),
            Route("/api/replay", self._study(replay_json), methods=["POST"]),
            Route("/api/review", self._study(review_json), methods=["POST"]),
        ]

    async def health(self, _: Request) -> Response:
        return json_response({"status": "ok"})

    async def server(self, request: Request) -> Response:
        addresses = await self._addresses(request)
        return json_response(
            ServerInfo(next(iter(addresses), None), self._tables.services.thinker.levels(), addresses)
        )

    async def _addresses(self, request: Request) -> list[str]:
        if self._config.public_url:
            return [self._config.public_url]
        if not is_at_localhost(request):  # what reached this sender will reach their friends
            return []
        addresses = await run_in_threadpool(self._config.local_urls)
        # The machine's other networks are only its own user's business.
        return addresses if is_loopback(address_of(request, self._config)) else addresses[:1]

    async def create(self, request: Request) -> Response:
        check_origin(request.headers.get, self._config)
        wanted = read(_new_tables, await _body(request, limits.MESSAGE_BYTES, "request"))
        self._tables.limits.new_tables.spend(address_of(request, self._config))
        return json_response(await self._tables.create(wanted), 201)

    async def table(self, request: Request) -> Response:
        live = await self._tables.find(request.path_params["code"], address_of(request, self._config))
        return json_response(preview(live.table))

    async def seat(self, request: Request) -> Response:
        """Ask after a seat, or give it up, without sitting down: a socket would take it from another tab."""
        check_origin(request.headers.get, self._config)
        token = request.headers.get(TOKEN_HEADER, "")
        live = await self._tables.find(request.path_params["code"], address_of(request, self._config), token)
        member = _holder(live.table, token)
        if request.method == "DELETE":
            await live.act(Leave(secrets.token_hex(8)), member.id)
        return json_response(preview(live.table))

    async def record(self, request: Request) -> Response:
        id = request.path_params["id"]
        text = await self._tables.record(id)
        saved_as = {"content-disposition": f'attachment; filename="cardnight-{id}.json"'}
        return Response(text, 200, saved_as, "application/json")

    def _study(self, work: Callable[[str | bytes], bytes]) -> Callable[[Request], Awaitable[Response]]:
        """An endpoint that has a worker go through a round, stored or sent."""

        async def endpoint(request: Request) -> Response:
            check_origin(request.headers.get, self._config)
            self._tables.limits.replays.spend(address_of(request, self._config))
            id = request.path_params.get("id")
            record = await (self._tables.record(id) if id else _body(request, limits.RECORD_BYTES, "record"))
            try:
                body = await self._tables.services.thinker.for_replays.run(work, record)
            except (TimeoutError, BrokenExecutor):
                raise RefusalError("busy", "The server could not go through that round. Try again.") from None
            return Response(body, 200, {"cache-control": "no-store"}, "application/json")

        return endpoint


def _holder(table: Table, token: str) -> Member:
    shown = token_hash(token)
    member = table.holder_of(shown)
    if shown in table.removed or (member and member.gone == "removed"):
        raise RefusalError("removed", GOODBYES["removed"].reason)
    if member is None or member.gone:
        raise RefusalError("no-seat", f"The token in `{TOKEN_HEADER}` holds no seat here.")
    return member


def address_of(request: Request, config: Config) -> str:
    peer = request.client.host if request.client else ""
    return client_address(peer, lambda name: ",".join(request.headers.getlist(name)), config)


async def _body(request: Request, most: int, what: str) -> bytes:
    body = bytearray()
    try:
        async for part in request.stream():
            body += part
            if len(body) > most:
                raise RefusalError("too-large", f"A {what} has {most // 1024} KB at most.")
    except ClientDisconnect:
        raise RefusalError("bad-message", f"The {what} was cut short.") from None
    return bytes(body)
