"""Races for one card, between a quicker hand on a slow network and a slower hand on a fast one."""

import asyncio
import json
import sys
import tempfile
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path

from bench.client import Player, seat
from bench.delay import SlowLink
from tests.serving import Server

FAR, NEAR = 0.2, 0.01  # round trips, in seconds
REACTION, SOONER = 0.5, 0.06
RACES, AT_ONCE = 200, 10
TARGET = 0.95


async def race(urls: Sequence[str], sooner: float, *, compensated: bool) -> bool | None:
    """Whether the far player won; None if the deal offered no race. `urls` are the far and the near server.

    To leave compensation out, the links are fast while the server measures them, and slow only after.
    """
    links = [SlowLink(round_trip * compensated) for round_trip in (FAR, NEAR)]
    routes = [[await link.open(url)] for link, url in zip(links, urls, strict=True)]
    dealer, far, near = players = await seat([[urls[1]], *routes], {"game": "cambio"})
    try:
        await asyncio.gather(*(player.move(player.round["legal"][0]) for player in players))
        await far.until(lambda: far.pings >= 3)
        await asyncio.sleep(FAR * 2)
        links[0].round_trip, links[1].round_trip = FAR, NEAR

        # The dealer throws away a card that matches one that somebody saw in the opening look.
        ranks = {
            event["source"]: event["card"][:-1]
            for player in players
            for event in player.events
            if event["kind"] == "look" and "card" in event
        }
        pairs = [(a, b) for a, b in permutations(ranks, 2) if a.startswith("0.") and ranks[a] == ranks[b]]
        if not pairs:
            return None
        thrown, target = pairs[0]
        await dealer.move("0 draw")
        answers = await asyncio.gather(
            _snap(far, f"1 snap {target}", REACTION - sooner),
            _snap(near, f"2 snap {target}", REACTION),
            dealer.move(f"0 replace {thrown}"),
        )
        assert sorted(answers[:2]) == ["card-gone", "ok"], answers
        return answers[0] == "ok"
    finally:
        await asyncio.gather(*(player.close() for player in players))
        for link in links:
            link.close()


async def _snap(player: Player, move: str, reaction: float) -> str:
    await player.until(lambda: player.round["view"]["phase"] == "snapping")
    step = player.round["step"]
    await asyncio.sleep(reaction)
    return await player.do("move", move=move, step=step)


async def share_won(
    urls: Sequence[str], races: int, *, compensated: bool, sooner: float = SOONER, at_once: int = AT_ONCE
) -> float:
    results: list[bool] = []

    async def keep_racing() -> None:
        while len(results) < races:
            if (won := await race(urls, sooner, compensated=compensated)) is not None:
                results.append(won)

    await asyncio.gather(*(keep_racing() for _ in range(at_once)))
    return sum(results[:races]) / races


def main() -> None:
    shares = {}
    for name, compensated in (("compensated", True), ("uncompensated", False)):
        with tempfile.TemporaryDirectory() as folder:
            server = Server(Path(folder))
            server.start()
            try:
                shares[name] = asyncio.run(share_won([server.url] * 2, RACES, compensated=compensated))
            finally:
                server.kill()
    print(json.dumps({"races": RACES, **shares}))
    sys.exit(shares["compensated"] < TARGET)


if __name__ == "__main__":
    main()
