"""How soon 64 players are at their tables once a stage starts. Exits with 1 if anyone takes over a second."""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.async_api import async_playwright
from playwright.sync_api import sync_playwright

from bench.client import Json
from bench.entrant import Entrant, gather
from scripts.browser import SCREENS
from scripts.chromium import find_chromium
from tests.services import Postgres
from tests.serving import Server

PLAYERS, STAGES, EVENTS = 64, 3, 3
TARGET_MS = 1000
GAMES: dict[str, Json] = {
    "Whot": {"game": "whot", "rules": {"preset": "naija"}},
    "Cambio": {"game": "cambio"},
}


def plan_for(settings: Json) -> Json:
    return {"settings": settings, "stages": STAGES, "rounds": 1, "automatic": False}


async def start_stage(entrants: list[Entrant], stage: int) -> float:
    """The milliseconds from the organiser's tap until the last has their cards, or the final's."""
    organiser = entrants[0]
    await organiser.until(lambda: organiser.progress.get("seating") and organiser.progress["stage"] < stage)
    began = time.monotonic()
    assert await organiser.do("start", after=stage - 1) == "ok"
    for one in entrants:
        await one.until(lambda one=one: stage in one.seated_at)  # type: ignore[misc]
    return (max(one.seated_at[stage] for one in entrants) - began) * 1000


async def event(urls: Sequence[str], settings: Json) -> list[float]:
    entrants = await gather(urls, plan_for(settings), PLAYERS)
    waits = [await start_stage(entrants, stage) for stage in range(1, STAGES + 2)]
    await entrants[0].until(lambda: entrants[0].progress["status"] == "finished")
    await asyncio.gather(*(one.close() for one in entrants))
    return waits


async def with_a_page(url: str, settings: Json, chromium: str | None) -> float:
    """One of the 64 is the real page, which has arrived when its hand is on the screen."""
    entrants = await gather([url], plan_for(settings), PLAYERS - 1)
    async with async_playwright() as playwright:
        page = await (await playwright.chromium.launch(executable_path=chromium)).new_page(**SCREENS["phone"])
        await page.goto(f"{url}/e/{entrants[0].code}")
        await page.get_by_role("textbox", name="Your name").fill("Page")
        await page.get_by_role("button", name="Join").tap()
        await page.wait_for_timeout(5000)
        drawn = "() => document.querySelector('[data-place=deck]') && Date.now()"
        arriving = asyncio.create_task(page.wait_for_function(drawn))
        await asyncio.sleep(0.2)
        began = time.time() * 1000
        others = await start_stage(entrants, 1)
        own: float = await (await arriving).json_value() - began
    await asyncio.gather(*(one.close() for one in entrants))
    return max(own, others)


@contextmanager
def servers(count: int, *flags: str) -> Iterator[list[str]]:
    with ExitStack() as running:
        urls = []
        for _ in range(count):
            server = Server(Path(running.enter_context(tempfile.TemporaryDirectory())), *flags)
            server.start()
            running.callback(server.kill)
            urls.append(server.url)
        yield urls


def main() -> None:
    waits: dict[str, list[float]] = {}
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
    for game, settings in GAMES.items():
        with servers(1) as urls:
            waits[f"{game}, SQLite"] = [
                ms for _ in range(EVENTS) for ms in asyncio.run(event(urls, settings))
            ]
        with servers(1) as (url,):
            waits[f"{game}, SQLite, with a page"] = [
                asyncio.run(with_a_page(url, settings, chromium)) for _ in range(EVENTS)
            ]
        with Postgres() as postgres, servers(2, "--database", postgres.new_database()) as urls:
            waits[f"{game}, two servers"] = [
                ms for _ in range(EVENTS) for ms in asyncio.run(event(urls, settings))
            ]
    for name, found in waits.items():
        figures = {
            "starts": len(found),
            "median ms": round(statistics.median(found)),
            "slowest ms": round(max(found)),
        }
        print(name, json.dumps(figures))
    sys.exit(max(map(max, waits.values())) > TARGET_MS)


if __name__ == "__main__":
    main()
