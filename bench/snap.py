"""Races for one card, between a quicker hand on a slow network and a slower hand on a fast one."""

import asyncio
import json
import sys
import tempfile
from collections.abc import Sequence
from itertools import count, permutations
from pathlib import Path
from typing import NamedTuple

from bench.client import Player, seat
from bench.delay import JITTER, SlowLink
from tests.serving import Server

FAR, NEAR = 0.2, 0.01  # round trips, in seconds
REACTION, SOONER = 0.5, 0.06
RACES, AT_ONCE = 200, 10
TARGET = 0.95

_seeds = count()


class Rival(NamedTuple):
    """Races a player on the fast network, who reacts in `REACTION`. Times are in seconds."""

    round_trip: float = FAR
    measured: float = FAR  # the round trip while the server pings it
    sooner: float = SOONER
    jitter: float = JITTER


RIVALS = {
    "200 ms": Rival(),
    "200 ms, unmeasured": Rival(measured=0),
    "400 ms": Rival(0.4, 0.4),
    "400 ms, with a quarter of jitter": Rival(0.4, 0.4, jitter=0.25),
    "delays its pings, and reacts 450 ms later": Rival(NEAR, 0.8, -0.45),
    "delays its pings, and reacts 530 ms later": Rival(NEAR, 0.8, -0.53),
}


async def race(urls: Sequence[str], rival: Rival) -> bool | None:
    """Whether the rival won; None if the deal offered no race. `urls` are its server and the other's."""
    links = [SlowLink(rival.measured, rival.jitter, next(_seeds)), SlowLink(NEAR, seed=next(_seeds))]
    routes = [[await link.open(url)] for link, url in zip(links, urls, strict=True)]
    dealer, far, near = players = await seat([[urls[1]], *routes], {"game": "cambio"})
    try:
        await asyncio.gather(*(player.move(player.round["legal"][0]) for player in players))
        await far.until(lambda: far.pings >= 3)
        await asyncio.sleep(max(FAR, rival.measured) * 2)
        links[0].round_trip = rival.round_trip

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
            _snap(far, f"1 snap {target}", REACTION - rival.sooner),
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


async def share_won(urls: Sequence[str], races: int, rival: Rival, at_once: int = AT_ONCE) -> float:
    results: list[bool] = []

    async def keep_racing() -> None:
        while len(results) < races:
            if (won := await race(urls, rival)) is not None:
                results.append(won)

    await asyncio.gather(*(keep_racing() for _ in range(at_once)))
    return sum(results[:races]) / races


def main() -> None:
    shares = {}
    for name, rival in RIVALS.items():
        with tempfile.TemporaryDirectory() as folder:
            server = Server(Path(folder))
            server.start()
            try:
                shares[name] = asyncio.run(share_won([server.url] * 2, RACES, rival))
            finally:
                server.kill()
    print(json.dumps({"races": RACES, **shares}))
    sys.exit(min(shares["200 ms"], shares["400 ms"]) < TARGET)


if __name__ == "__main__":
    main()
