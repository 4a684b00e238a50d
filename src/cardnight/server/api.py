"""The HTTP API. An error is an `Error` message with a 4xx or 5xx status."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import Final

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.broadcast import GOODBYES
from cardnight.server.codes import token_hash
from cardnight.server.config import Config
from cardnight.server.guards import check_origin, client_address, home_page, is_at_localhost
from cardnight.server.live_tables import LiveTables
from cardnight.server.messages import NewTable, ServerInfo, encode, read
from cardnight.server.network import is_loopback
from cardnight.server.refusals import body_of, status_of
from cardnight.tables.commands import Leave
from cardnight.tables.projection import preview
from cardnight.tables.roster import Member, Roster

TOKEN_HEADER: Final = "Cardnight-Token"  # not Authorization, which a proxy may want for a password

NOT_KEPT: Final = {"cache-control": "no-store"}
_new_tables = msgspec.json.Decoder(NewTable)


def json_response(body: object, status: int = 200) -> Response:
    return Response(encode(body), status, NOT_KEPT, "application/json")


async def refused(_: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, RefusalError)
    return Response(body_of(refusal), status_of(refusal), NOT_KEPT, "application/json")


class Counted(Response):
    """An answer that may be large, and counts against its address until the client has taken it."""

    def __init__(
        self, body: str | bytes, headers: dict[str, str], memory: limits.Quota, address: str
    ) -> None:
        super().__init__(body, 200, headers, "application/json")  # unless `headers` give a type
        self._holding = memory.holding(address, len(self.body))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._holding:
            await super().__call__(scope, receive, send)


class Api:
    def __init__(self, tables: LiveTables, config: Config) -> None:
        self._tables = tables
        self._config = config

    def routes(self) -> list[Route]:
        thinker, counts = self._tables.services.thinker, self._tables.limits
        replay = self._study(thinker.replay, counts.replay_queue)
        review = self._study(thinker.review, counts.review_queue)
        return [
            Route("/healthz", self.health),
            Route("/api/server", self.server),
            Route("/api/tables", self.create, methods=["POST"]),
            Route("/api/tables/{code}", self.table),
            Route("/api/tables/{code}/seat", self.seat, methods=["GET", "DELETE"]),
            Route("/api/rounds/{id}", self.record),
            Route("/api/rounds/{id}/replay", replay),
            Route("/api/rounds/{id}/review", review),
            Route("/api/replay", replay, methods=["POST"]),
            Route("/api/review", review, methods=["POST"]),
        ]

    async def health(self, _: Request) -> Response:
        if self._tables.services.store.damaged:
            return json_response({"status": "damaged"}, 503)
        return json_response({"status": "ok"})

    async def server(self, request: Request) -> Response:
        addresses = await self._addresses(request)
        thinker = self._tables.services.thinker
        first, sharing = next(iter(addresses), None), self._config.tunnel is not None
        return json_response(ServerInfo(first, thinker.levels(), addresses, thinker.characters(), sharing))

    async def _addresses(self, request: Request) -> list[str]:
        config = self._config
        public = [home] if (home := config.public_home) else []
        at_localhost = is_at_localhost(request, config)
        if config.public_url or not (at_localhost or public):  # what reached this sender will reach friends
            return public
        local = await run_in_threadpool(config.local_urls)
        # The machine's other networks are only its own user's business.
        if not at_localhost:
            return public + [url for url in local if url == home_page(request, config)]
        return public + (local if is_loopback(address_of(request, config)) else local[:1])

    async def create(self, request: Request) -> Response:
        check_origin(request.headers.get, self._config)
        wanted = read(_new_tables, await read_body(request, limits.MESSAGE_BYTES, "request"))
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
        member = holder(live.table, token)
        if request.method == "DELETE":
            await live.act(Leave(secrets.token_hex(8)), member.id)
        return json_response(preview(live.table))

    async def record(self, request: Request) -> Response:
        id = request.path_params["id"]
        text = await self._tables.record(id)
        saved_as = {"content-disposition": f'attachment; filename="cardnight-{id}.json"'}
        return Counted(text, saved_as, self._tables.limits.memory, address_of(request, self._config))

    def _study(
        self, work: Callable[[str | bytes, str], Awaitable[bytes]], queue: limits.Quota
    ) -> Callable[[Request], Awaitable[Response]]:
        """An endpoint that has a worker go through a round, stored or sent."""

        async def endpoint(request: Request) -> Response:
            check_origin(request.headers.get, self._config)
            counts, address = self._tables.limits, address_of(request, self._config)
            counts.replays.spend(address)
            id = request.path_params.get("id")
            with queue.holding(address):
                record = await (
                    self._tables.record(id) if id else read_body(request, limits.RECORD_BYTES, "record")
                )
                body = await _while_wanted(request, work(record, address))
            return Counted(body, NOT_KEPT, counts.memory, address)

        return endpoint


async def _while_wanted(request: Request, work: Awaitable[bytes]) -> bytes:
    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, gone = asyncio.ensure_future(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise RefusalError("bad-message", "The request was cut short.")
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


def holder(roster: Roster, token: str) -> Member:
    shown = token_hash(token)
    member = roster.holder_of(shown)
    if shown in roster.removed or (member and member.gone == "removed"):
        raise RefusalError("removed", GOODBYES["removed"].reason)
    if member is None or member.gone:
        raise RefusalError("no-seat", f"The token in `{TOKEN_HEADER}` holds no seat here.")
    return member


def address_of(request: Request, config: Config) -> str:
    peer = request.client.host if request.client else ""
    return client_address(peer, lambda name: ",".join(request.headers.getlist(name)), config)


async def read_body(request: Request, most: int, what: str) -> bytes:
    body = bytearray()
    try:
        async for part in request.stream():
            body += part
            if len(body) > most:
                raise RefusalError("too-large", f"A {what} has {most // 1024} KB at most.")
    except ClientDisconnect:
        raise RefusalError("bad-message", f"The {what} was cut short.") from None
    return bytes(body)
