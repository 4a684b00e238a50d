"""A tournament's player that behaves as the page does: it goes to each table that it is given, and plays."""

import asyncio
import time
from collections.abc import Sequence
from random import Random

from websockets.asyncio.client import ClientConnection

from bench.client import Json, Player, post


class Entrant(Player):
    path = "tournaments"

    def __init__(self, urls: Sequence[str], code: str, token: str | None = None, pause: float = 0.05) -> None:
        """`pause` is the seconds that it takes over a move."""
        super().__init__(urls, code, token)
        self.progress: Json = {}
        self.ticket: Json | None = None
        self.seated_at: dict[int, float] = {}  # by stage, when it had its table's cards
        self.pause = pause
        self._urls = urls
        self._final: str | None = None
        self._visit: tuple[str, asyncio.Task[None]] | None = None

    async def close(self) -> None:
        if self._visit:
            self._visit[1].cancel()
            await asyncio.wait([self._visit[1]])
        await super().close()

    async def _hear(self, socket: ClientConnection, message: Json) -> None:
        await super()._hear(socket, message)
        if message["type"] != "update":
            return
        view = message.get("whole", message)
        self.progress = view.get("progress", self.progress)
        self.ticket = message.get("own", {"table": self.ticket})["table"]
        self._final = next((one["code"] for one in view.get("tables", ()) if one.get("final")), self._final)
        code, token = (self.ticket["code"], self.ticket["token"]) if self.ticket else (self._final, None)
        if code and not (self._visit and self._visit[0] == code):
            if self._visit:
                self._visit[1].cancel()
            self._visit = code, asyncio.create_task(self._play(Player(self._urls, code, token)))

    async def _play(self, seat: Player) -> None:
        stage, random = self.progress["stage"], Random(seat.token)
        try:
            await seat.until(lambda: seat.round)
            self.seated_at[stage] = time.monotonic()
            self._news.set()
            while True:
                await seat.until(lambda: seat.online and seat.round["legal"], patience=None)
                await asyncio.sleep(self.pause)
                # It never snaps, and calls Cambio at once, which keeps a round short.
                if seat.round.get("can_pass"):
                    await seat.do("pass", step=seat.round["step"])
                elif legal := seat.round["legal"]:
                    eager = [move for move in legal if move.split()[1] in ("cambio", "play")]
                    await seat.move(random.choice(eager or legal))
        finally:
            await seat.close()


async def gather(urls: Sequence[str], plan: Json, players: int) -> list[Entrant]:
    """A new tournament's players, the organiser first. They are dealt among the servers at `urls`."""
    made = await post(f"{urls[0]}/api/tournaments", {"name": "Organiser", "plan": plan})
    entrants = [Entrant(urls, made["code"], made["token"])]
    for number in range(1, players):
        first = number % len(urls)
        entrants.append(Entrant([*urls[first:], *urls[:first]], made["code"]))
        assert await entrants[-1].do("join", name=f"Guest {number}") == "ok"
    return entrants
