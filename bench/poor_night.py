"""Rounds of four people, each behind a poor link. Exits with 1 if the network cost anyone a call or a look.

Many rounds are played by programs that leave every call and look to the last moment, so that cuts catch some.
Then one round of each game is played in Chromium, by touch.
"""

import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import Coroutine
from itertools import count, product
from random import Random
from threading import Thread
from typing import Any, TypeVar, get_args

import httpx
from playwright.sync_api import Browser

from bench.client import Json, Player, create_table, seat
from bench.delay import Cut, SlowLink
from scripts.browser import SCREENS, browser_and_server
from tests.browser import cambio_player, visitor, whot_player

ROUND_TRIP, JITTER = 0.4, 0.25
PEOPLE = ("Ada", "Bayo", "Chi", "Dayo")
TABLES = 40  # for each game and each kind of cut
TURN_SECONDS = 10
THINK_SECONDS, SPARE_SECONDS = 0.8, 0.5
TURNS_BEFORE_CALLING = 2
RETRY_SECONDS = 2  # the longest that the page waits to reconnect after a cut of three
GAMES = {"whot": whot_player, "cambio": cambio_player}
RULES = {"whot": {"hand": 3, "empty_market": "count"}, "cambio": {}}  # or random play could last an hour

T = TypeVar("T")
_seeds = count()


async def play(person: Player, random: Random, tally: Counter[str]) -> None:
    """By the countdown on their own screen."""
    person.retry_seconds = RETRY_SECONDS
    turns = 0
    while True:
        await person.until(lambda: person.round["legal"] or person.table["status"] != "playing")
        if person.table["status"] != "playing":
            return
        step, legal, clock = person.round["step"], person.round["legal"], person.round.get("countdown")
        if person.round.get("can_pass"):
            await person.do("pass", step=step)
            continue
        turns += any(move.endswith(" draw") for move in legal)
        move = _choice(legal, random, calling=turns > TURNS_BEFORE_CALLING)
        kind = {"last-card": "calls", "look": "looks"}.get(move.split()[1])
        await asyncio.sleep(clock["left_ms"] / 1000 - SPARE_SECONDS if kind and clock else THINK_SECONDS)
        sent = time.monotonic()
        answer = await person.do("move", move=move, step=step)
        if kind:
            tally[kind] += 1
            tally[f"{kind} held up by a cut"] += time.monotonic() - sent > 2 * ROUND_TRIP
            tally[f"{kind} lost"] += answer != "ok"


def _choice(legal: list[str], random: Random, *, calling: bool) -> str:
    for verb in ("cambio",) * calling + ("look", "play", "discard", "draw"):
        if moves := [move for move in legal if move.split()[1] == verb]:
            return random.choice(moves)
    return legal[0]


async def poor_links(url: str) -> tuple[list[SlowLink], list[str]]:
    links = [SlowLink(ROUND_TRIP, JITTER, next(_seeds)) for _ in PEOPLE]
    return links, [await link.open(url) for link in links]


async def cut(links: list[SlowLink], kind: Cut) -> None:
    for link in links:
        link.keep_cutting(kind)


def penalties(url: str, table: Json) -> dict[str, int]:
    """From the round's own record."""
    (result,) = table["match"]["rounds"]
    record = httpx.get(f"{url}/api/rounds/{result['replay']}", trust_env=False).json()
    return {
        "rounds": 1,
        "moves": len(record["moves"]),
        "penalties lost": sum(move.endswith(" forget") for move in record["moves"]),
        "moves lost": len(record.get("bot_moves", ())),
    }


async def by_programs(url: str, game: str, kind: Cut) -> Counter[str]:
    tally = Counter[str]()

    async def one_round(number: int) -> None:
        await asyncio.sleep(number * 0.5)
        links, routes = await poor_links(url)
        settings = {"game": game, "rules": RULES[game], "turn_seconds": TURN_SECONDS}
        people = await seat([[route] for route in routes], settings)
        await cut(links, kind)
        await asyncio.gather(*(play(person, Random(next(_seeds)), tally) for person in people))
        tally.update(await asyncio.to_thread(penalties, url, people[0].table))
        for person, link in zip(people, links, strict=True):
            await person.close()
            link.close()
            tally["cuts"] += link.cuts

    await asyncio.gather(*map(one_round, range(TABLES)))
    return tally


def in_pages(browser: Browser, url: str, game: str, kind: Cut) -> Counter[str]:
    made = run(create_table(url, {"game": game, "rules": RULES[game]}))
    links, routes = run(poor_links(url))
    pages = [browser.new_context(**SCREENS["phone"], service_workers="block").new_page() for _ in PEOPLE]
    pages[0].goto(f"{routes[0]}/t/{made['code']}#seat={made['token']}")
    for page, route, name in zip(pages[1:], routes[1:], PEOPLE[1:], strict=True):
        page.goto(f"{route}/t/{made['code']}")
        visitor.join(page, name)
    visitor.players(pages[0]).nth(len(PEOPLE) - 1).wait_for()
    run(cut(links, kind))
    visitor.press(visitor.button(pages[0], "Start"))
    GAMES[game].play_round(*pages, tap=lambda control, **options: control.tap(**options))
    for page in pages:
        page.context.close()
    tally = Counter(penalties(url, run(_table_of(url, made))))
    tally["cuts"] = sum(link.cuts for link in links)
    return tally


async def _table_of(url: str, made: Json) -> Json:
    host = Player([url], made["code"], made["token"])
    await host.until(lambda: host.table)
    await host.close()
    return host.table


_loop = asyncio.new_event_loop()


def run(work: Coroutine[Any, Any, T]) -> T:
    """The links have a thread of their own, since Playwright takes this one."""
    return asyncio.run_coroutine_threadsafe(work, _loop).result()


def main() -> None:
    Thread(target=_loop.run_forever, daemon=True).start()
    cases = list(product(GAMES, get_args(Cut)))

    async def all_by_programs(url: str) -> list[Counter[str]]:
        return await asyncio.gather(*(by_programs(url, game, kind) for game, kind in cases))

    lost = 0

    def report(players: str, game: str, kind: Cut, tally: Counter[str]) -> None:
        nonlocal lost
        lost += sum(number for name, number in tally.items() if name.endswith("lost"))
        print(json.dumps({"players": players, "game": game, "cut": kind, **tally}), flush=True)

    with browser_and_server(pace=1) as (browser, url):
        for (game, kind), tally in zip(cases, run(all_by_programs(url)), strict=True):
            report("programs", game, kind, tally)
        for game, kind in cases:
            report("pages", game, kind, in_pages(browser, url, game, kind))
    sys.exit(lost > 0)


if __name__ == "__main__":
    main()
