"""Kill a real server again and again in play, and count the losses: `python -m bench.crash [KILLS]`."""

import asyncio
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from bench.client import Json, seat
from bench.playing import audit, play
from cardnight.store.sqlite import SqliteStore
from tests.serving import Server

TABLES: list[Json] = [
    {"game": "whot", "rules": {"preset": "naija"}},
    {"game": "whot", "rules": {"empty_market": "count"}},
    {"game": "cambio", "untimed": True},
    {"game": "cambio", "rules": {"snap_seconds": 1}},
] * 2


async def crash(server: Server, kills: int) -> Counter[str]:
    random, last_round = Random(0), asyncio.Event()
    tables = [await seat([[server.url]] * 2, settings, ["easy"]) for settings in TABLES]
    everyone = [player for players in tables for player in players]
    playing = asyncio.gather(*(play(players, random, last_round) for players in tables))
    for _ in range(kills):
        for player in everyone:
            await player.until(lambda player=player: player.online)  # type: ignore[misc]
        await asyncio.sleep(random.uniform(0.02, 1.6))
        server.kill()
        await asyncio.to_thread(server.start)
    last_round.set()
    await playing
    server.kill()

    store, counts = SqliteStore(server.data), Counter(kills=kills, tables=len(tables))
    for players in tables:
        counts.update(audit(players, await store.entries(players[0].code, -1)))
        counts.update(rounds=players[0].table["rounds"])
    await asyncio.gather(store.close(), *(player.close() for player in everyone))
    return counts


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            counts = asyncio.run(crash(server, int(sys.argv[1]) if sys.argv[1:] else 200))
        finally:
            server.kill()
    print(json.dumps(counts))
    sys.exit(bool(counts["lost"] or counts["doubled"] or counts["unfinished"]))


if __name__ == "__main__":
    main()
