"""A player that behaves as the page does: it reconnects, and sends again what was never answered."""

import asyncio
import json
import secrets
import urllib.request
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

Json = dict[str, Any]
PATIENCE_SECONDS = 120


async def create_table(url: str, settings: Json, bots: Sequence[str] = ()) -> Json:
    return await post(f"{url}/api/tables", {"name": "Host", "settings": settings, "bots": bots})


async def post(url: str, wanted: Json) -> Json:
    body = json.dumps(wanted).encode()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    created: Json = await asyncio.to_thread(lambda: json.load(opener.open(url, body)))
    return created


class Player:
    path = "tables"

    def __init__(self, urls: Sequence[str], code: str, token: str | None = None) -> None:
        """Each new socket goes to the next of `urls`."""
        self.code, self.token = code, token
        self.table: Json = {}
        self.round: Json = {}
        self.events: list[Json] = []
        self.acknowledged: list[str] = []
        self.went_back = False  # it was told of a move, and later of a table without it
        self.online = False
        self.retry_seconds = 0.1
        self.pings = 0
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, tuple[str, asyncio.Future[str]]] = {}
        self._news = asyncio.Event()
        self._task = asyncio.create_task(self._stay_connected(urls))

    async def do(self, type: str, **fields: object) -> str:
        """Gives "ok", or the code of the refusal."""
        id = secrets.token_hex(6)
        text, answer = json.dumps({"type": type, "id": id, **fields}), asyncio.Future[str]()
        self._unanswered[id] = text, answer
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(text)
        return await asyncio.wait_for(answer, PATIENCE_SECONDS)

    async def move(self, move: str) -> str:
        return await self.do("move", move=move, step=self.round["step"])

    async def until(self, done: Callable[[], object], patience: float | None = PATIENCE_SECONDS) -> None:
        async with asyncio.timeout(patience):
            while not done():
                self._news.clear()
                await self._news.wait()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_connected(self, urls: Sequence[str]) -> None:
        for url in cycle(urls):
            address = f"{url.replace('http', 'ws', 1)}/api/{self.path}/{self.code}/socket"
            with suppress(OSError, WebSocketException, EOFError):
                async with connect(address, proxy=None, ping_interval=None, close_timeout=0) as socket:
                    await socket.send(json.dumps({"type": "hello", "token": self.token}))
                    async for text in socket:
                        await self._hear(socket, json.loads(text))
                        self._news.set()
            self._socket, self.online = None, False
            await asyncio.sleep(self.retry_seconds)

    async def _hear(self, socket: ClientConnection, message: Json) -> None:
        match message["type"]:
            case "ping":
                self.pings += 1
                await socket.send(json.dumps({"type": "pong", "nonce": message["nonce"]}))
            case "welcome":
                self.token, self._socket = message["token"], socket
                for text, _ in list(self._unanswered.values()):
                    await socket.send(text)
            case "update":
                round = message.get("round", self.round)
                self.went_back |= round.get("step", 0) < self.round.get("step", 0)
                self.table, self.round, self.online = message.get("table", self.table), round, True
                self.events += message.get("events", ())
                self._answer(message.get("ack"), "ok")
            case "error":
                self._answer(message.get("id"), message["code"])

    def _answer(self, id: str | None, answer: str) -> None:
        if id in self._unanswered:
            with suppress(asyncio.InvalidStateError):  # nobody is waiting for it any more
                self._unanswered.pop(id)[1].set_result(answer)
            if answer == "ok":
                self.acknowledged.append(id)


async def seat(routes: Sequence[Sequence[str]], settings: Json, bots: Sequence[str] = ()) -> list[Player]:
    """A new table, with a player for each list of addresses, and its first round dealt."""
    made = await create_table(routes[0][0], settings, bots)
    players = [Player(routes[0], made["code"], made["token"])]
    for urls in routes[1:]:
        players.append(Player(urls, made["code"]))
        assert await players[-1].do("join", name="Guest") == "ok"
    assert await players[0].do("start", after=0) == "ok"
    for player in players:
        await player.until(lambda player=player: player.round)  # type: ignore[misc]
    return players
