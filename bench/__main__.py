"""Cardnight beside its peers, and at scale. The last line is the ratios, as JSON.

`python -m bench peers` leaves out all but those. `python -m bench engine` measures only the rules
engine, and what a search pays for. `python -m bench long` makes two long runs instead.
"""

import json
import statistics
import sys

from bench import engine, sampling, startup
from bench.load import measure

RUNS = 2


def against_peers() -> dict[str, float]:
    costs: dict[str, list[float]] = {"cardnight": [], "durable": [], "boardgame": [], "relay": []}
    print("250 tables of Whot, each with a move every quarter of a second")
    for _ in range(RUNS):
        for kind, runs in costs.items():
            figures = measure(kind, tables=250, think_ms=250, seconds=10)
            runs.append(figures.cpu_us_a_move)
            print(f"  {kind:<13}{figures}", flush=True)
    cost = {kind: statistics.mean(runs) for kind, runs in costs.items()}
    return {
        "server_vs_durable_boardgame_io": round(cost["durable"] / cost["cardnight"], 2),
        "server_vs_boardgame_io": round(cost["boardgame"] / cost["cardnight"], 2),
        "server_vs_socketio_relay": round(cost["relay"] / cost["cardnight"], 2),
    }


def of_the_engine() -> dict[str, float]:
    ours, theirs = engine.moves_a_second()
    print(f"Random moves a second: {ours:,.0f} through cardnight, {theirs:,.0f} through whot")
    print("From what a seat has seen, each second")
    for game in ("whot", "cambio"):
        for players in (2, 4):
            print(f"  {game:<7}for {players}: {sampling.measure(game, players)}", flush=True)
    return {"engine_vs_pypi_whot": round(ours / theirs, 2)}


def at_scale() -> None:
    print("A move every two seconds, with a hard bot at one table in ten")
    for game in ("whot", "cambio"):
        for tables in (250, 2500):
            figures = measure("cardnight", game=game, tables=tables, think_ms=2000, seconds=20, hard_every=10)
            print(f"  {game:<7}{tables:>5} {figures}", flush=True)
    empty, full = startup.seconds_to_start()
    print(f"Start: {empty:.2f} s with an empty store, {full:.2f} s with 100,000 finished rounds", flush=True)


def at_length() -> None:
    """The heap is first weighed after five minutes. With nothing allowed for players, a full pass follows."""
    print("Five minutes of 2,500 tables of Whot")
    forced = "from cardnight.server import collector; collector.BLOCKS_A_SOCKET = 0"
    for name, change in (("as it is", ""), ("with a full garbage collection", forced)):
        figures = measure("cardnight", tables=2500, think_ms=2000, seconds=300, hard_every=10, change=change)
        print(f"  {name:<31}{figures}", flush=True)


if __name__ == "__main__":
    if "long" in sys.argv:
        at_length()
        sys.exit()
    ratios = {} if "engine" in sys.argv else against_peers()
    ratios |= of_the_engine()
    if "peers" not in sys.argv and "engine" not in sys.argv:
        at_scale()
    print(json.dumps(ratios))
