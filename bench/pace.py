"""How long a Cambio player waits between turns with five easy bots, at a real server."""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bench.client import Player, seat
from tests.serving import Server

TABLES, TURNS = 12, 4
REACTION = 0.8  # seconds from a discard to the player's pass
TARGET = 15
SETUPS = (("normal", False), ("relaxed", True), ("normal", True), ("quick", True))  # the speed, and passing


async def waits(url: str, speed: str, *, passing: bool) -> list[float]:
    """Each runs from the player's discard, so it includes their own snap window, to their next turn."""
    (player,) = await seat([[url]], {"game": "cambio", "speed": speed}, ["easy"] * 5)
    found: list[float] = []
    discarded = None
    try:
        while len(found) < TURNS and player.table["status"] == "playing":
            round = player.round
            verbs = {move.split()[1]: move for move in round["legal"]}
            if "snap" in verbs:
                if passing:
                    await asyncio.sleep(REACTION)
                    await player.do("pass", step=round["step"])
            elif verbs:
                if "draw" in verbs and discarded:
                    found.append(time.monotonic() - discarded)
                verb = next(verb for verb in ("draw", "discard", "skip", *verbs) if verb in verbs)
                await player.move(verbs[verb])
                await player.do("looked")
                discarded = time.monotonic() if verb == "discard" else discarded
            await _news(player, round)
        return found
    finally:
        await player.close()


async def _news(player: Player, since: object) -> None:
    await player.until(lambda: player.round is not since)


async def median_wait(url: str, speed: str, *, passing: bool) -> float:
    tables = await asyncio.gather(*(waits(url, speed, passing=passing) for _ in range(TABLES)))
    return round(statistics.median(wait for table in tables for wait in table), 1)


def main() -> None:
    medians = {}
    for speed, passing in SETUPS:
        with tempfile.TemporaryDirectory() as folder:
            server = Server(Path(folder), env={"CARDNIGHT_PACE": "1"})
            server.start()
            try:
                name = f"{speed}, {'passing' if passing else 'never passing'}"
                medians[name] = asyncio.run(median_wait(server.url, speed, passing=passing))
            finally:
                server.kill()
    print(json.dumps(medians))
    sys.exit(medians["quick, passing"] > TARGET)


if __name__ == "__main__":
    main()
