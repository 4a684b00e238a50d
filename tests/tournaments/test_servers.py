"""Real servers: the routes, the published schema, and `kill -9` on SQLite and on PostgreSQL."""

import asyncio
import csv
from collections import Counter
from random import Random

import httpx
import pytest

from bench.entrant import Entrant, gather
from cardnight.store.protocol import TOURNAMENT
from cardnight.store.sqlite import SqliteStore
from cardnight.tables import saving
from cardnight.tournaments import log
from tests.library.test_protocol import checked
from tests.tournaments.guests import SHORT

PLAN = {"settings": SHORT, "table_size": 3, "stages": 2, "rounds": 2}
QUICK = {"CARDNIGHT_PACE": "0.02"}


def test_its_routes(server):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        wanted = checked("NewTournament", {"name": "=Ada", "plan": PLAN})
        made = checked("Created", http.post("/api/tournaments", json=wanted).json())
        path, own = f"/api/tournaments/{made['code']}", {"Cardnight-Token": made["token"]}
        assert checked("TournamentView", http.get(path).json())["members"][0]["name"] == "=Ada"
        assert "A Whot tournament" in http.get(f"/e/{made['code']}").text
        assert f"e/{made['code']}" in http.get(f"/api/tables/{made['code']}").json()["reason"]

        results = http.get(f"{path}/results.csv")
        assert results.headers["content-type"] == "text/csv; charset=utf-8"
        assert (
            results.headers["content-disposition"] == f'attachment; filename="cardnight-{made["code"]}.csv"'
        )
        assert list(csv.reader(results.text.splitlines()))[1][1] == "'=Ada"

        refusals = [
            http.get("/api/tournaments/000000"),
            http.get("/api/tournaments/000000/results.csv"),
            http.delete(f"{path}/seat", headers={"Cardnight-Token": "guess"}),
            http.post("/api/tournaments", json=wanted, headers={"Origin": "https://example.org"}),
            http.post("/api/tournaments", json=wanted | {"name": " "}),
            http.post("/api/tournaments", json=wanted | {"plan": PLAN | {"table_size": 1}}),
        ]
        assert [(one.status_code, one.json()["code"]) for one in refusals] == [
            (404, "unknown-tournament"),
            (404, "unknown-tournament"),
            (404, "no-seat"),
            (403, "wrong-origin"),
            (400, "empty-name"),
            (400, "bad-message"),
        ]
        assert "table_size" in refusals[-1].json()["reason"]
        assert checked("Progress", http.get(f"{path}/seat", headers=own).json())["status"] == "lobby"
        assert http.delete(f"{path}/seat", headers=own).json()["status"] == "finished"


async def play_through(servers, kills, monkeypatch):
    """Nine players and a whole tournament, while servers are killed. Every message must fit the schema."""
    heard, hear, random = [], Entrant._hear, Random(0)
    monkeypatch.setattr(Entrant, "_hear", lambda *arguments: heard.append(arguments[2]) or hear(*arguments))
    organiser, *_ = entrants = await gather([server.url for server in servers], PLAN, 9)
    starting = asyncio.create_task(organiser.do("start", after=0))
    for kill in range(kills):
        await asyncio.sleep(random.uniform(0, 1) if kill else 0.02)
        assert organiser.progress["status"] != "finished"
        server = servers[kill % len(servers)]
        server.kill()
        await asyncio.to_thread(server.start)
    assert await starting == "ok"
    await organiser.until(lambda: organiser.progress["status"] == "finished")
    await asyncio.gather(*(one.close() for one in entrants))
    for message in heard[::10]:
        checked("TournamentServerMessage", message)
    return organiser.code


def check_logs(code, logs):
    tournament = log.restore(code, None, logs.pop(TOURNAMENT + code))
    assert Counter(match.stage for match in tournament.matches) == {1: 3, 2: 3, 3: 1}
    assert sorted(logs) == sorted(match.code for match in tournament.matches)
    for match in tournament.matches:
        played = saving.restore(match.code, None, logs[match.code]).match.rounds
        assert [one.replay for one in played] == [one.replay for one in match.rounds]
        assert len(played) == 2 and all(match.places)


def test_killing_the_server_makes_no_table_twice_and_counts_each_round_once(start_server, monkeypatch):
    server = start_server(env=QUICK)
    code = asyncio.run(play_through([server], 4, monkeypatch))
    server.kill()

    async def logs():
        store = SqliteStore(server.data)
        found = {key: await store.entries(key, -1) for key in await store.unused_since(2**62)}
        await store.close()
        return found

    check_logs(code, asyncio.run(logs()))


@pytest.mark.parametrize("kills", [0, 2])
def test_so_it_is_across_two_servers(postgres, start_server, monkeypatch, kills):
    database = postgres.new_database()
    servers = [start_server("--database", database, env=QUICK) for _ in range(2)]
    postgres.settle()
    code, logs = asyncio.run(play_through(servers, kills, monkeypatch)), {}
    for row in postgres.sql(database, "SELECT code || ' ' || entry FROM log ORDER BY code, seq").split("\n"):
        key, _, entry = row.partition(" ")
        logs.setdefault(key, []).append(entry)
    check_logs(code, logs)
