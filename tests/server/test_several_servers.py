"""Two real servers on one PostgreSQL, behind nginx."""

import asyncio
import json
import ssl
import time
from collections import Counter
from random import Random

import httpx
import pytest

from bench.client import Player, seat
from bench.playing import audit, play
from bench.snap import Rival, share_won
from cardnight.tables import saving
from cardnight.tables.actions import Arrive, BotMove, Expire
from tests.services import Nginx

TABLES = [
    {"game": "whot", "rules": {"preset": "naija"}},
    {"game": "cambio", "rules": {"snap_seconds": 1}},
]


class Cluster:
    def __init__(self, postgres, database, servers, nginx):
        self.postgres, self.database, self.servers, self.nginx = postgres, database, servers, nginx

    def log(self, code):
        return self.postgres.sql(
            self.database, f"SELECT entry FROM log WHERE code = '{code}' ORDER BY seq"
        ).split("\n")

    def lock_quietly(self, code, locked):
        """Write an entry as a server would whose notice never arrives."""
        action = {"type": "lock", "id": f"quiet-{locked}", "locked": locked}
        entry = json.dumps({"at": 1, "member": 0, "action": action})
        place = f"(SELECT count(*) FROM log WHERE code = '{code}')"
        self.postgres.sql(self.database, f"INSERT INTO log VALUES ('{code}', {place}, 1, '{entry}')")

    def servers_at(self, code):
        table = saving.restore(code, None, self.log(code))
        return {member.connection.partition("/")[0] for member in table.members if member.connection}

    async def split_table(self, settings):
        """Two people whom nginx happens to send to different servers, and a bot."""
        while True:
            players = await seat([[self.nginx.url]] * 2, settings, ["easy"])
            if len(self.servers_at(players[0].code)) == 2:
                return players
            await asyncio.gather(*(player.close() for player in players))
            httpx.get(f"{self.nginx.url}/healthz", trust_env=False)

    async def play_through(self, trouble):
        """Play both games, with trouble in the middle of a round, and check the logs."""
        tables, last_round = [await self.split_table(settings) for settings in TABLES], asyncio.Event()
        playing = asyncio.gather(*(play(players, Random(1), last_round, pause=0.1) for players in tables))
        for host, _ in tables:
            await host.until(lambda host=host: host.round["step"] > 6)
        await asyncio.to_thread(trouble)
        for host, _ in tables:
            step = host.round["step"]
            await host.until(lambda host=host, step=step: host.round["step"] > step + 3)
        last_round.set()
        await playing
        actions = []
        for players in tables:
            await asyncio.gather(*(player.close() for player in players))
            log = self.log(players[0].code)
            counts = audit(players, log)
            assert (counts["lost"], counts["doubled"], counts["unfinished"]) == (0, 0, 0)
            actions.append([saving.read_entry(text).action for text in log])
            timed = Counter(one for one in actions[-1] if isinstance(one, BotMove | Expire))
            assert max(timed.values()) == 1
        return [action for table in actions for action in table]


@pytest.fixture
def cluster(postgres, start_server, tmp_path):
    database = postgres.new_database()
    flags = "--database", database, "--trusted-proxy", "127.0.0.1", "--metrics", "--json-logs"
    servers = [start_server(*flags, "--public-url", "https://example.org/cards") for _ in range(2)]
    postgres.settle()
    with Nginx(tmp_path, servers) as nginx:
        yield Cluster(postgres, database, servers, nginx)


def arrivals(actions):
    return sum(isinstance(action, Arrive) for action in actions)


def test_both_games_are_played_with_their_players_on_different_servers(cluster):
    assert arrivals(asyncio.run(cluster.play_through(lambda: None))) == len(TABLES)  # nobody had to reconnect


@pytest.mark.parametrize("ending", ["kill", "stop"])
def test_when_a_server_goes_its_players_move_over_and_nothing_is_lost_or_doubled(cluster, ending):
    actions = asyncio.run(cluster.play_through(getattr(cluster.servers[0], ending)))
    assert arrivals(actions) == 2 * len(TABLES)
    assert {BotMove, Expire} <= set(map(type, actions))


def test_play_resumes_by_itself_after_postgresql_restarts(cluster):
    def restart():
        cluster.postgres.stop()
        time.sleep(3)
        cluster.postgres.start()

    asyncio.run(cluster.play_through(restart))
    assert "cannot be saved" in cluster.servers[0].output + cluster.servers[1].output


def test_an_entry_whose_notice_was_missed_still_reaches_everyone(cluster):
    async def scene():
        players = await seat([[server.url] for server in cluster.servers], {"game": "whot"})
        cluster.lock_quietly(players[0].code, True)
        for player in players:
            await player.until(lambda player=player: player.table["locked"])
        assert await players[0].move(players[0].round["legal"][0]) == "ok"
        await asyncio.gather(*(player.close() for player in players))

    asyncio.run(scene())


def test_a_server_that_is_behind_catches_up_before_it_refuses(cluster):
    async def scene():
        urls = [cluster.servers[0].url]
        (host,) = await seat([urls], {"game": "whot"}, ["easy"])
        guest = Player(urls, host.code)
        assert await host.do("lock", locked=True) == "ok"
        assert await guest.do("join", name="Guest") != "ok"
        cluster.lock_quietly(host.code, False)
        assert await guest.do("join", name="Guest") == "ok"
        await asyncio.gather(host.close(), guest.close())

    asyncio.run(scene())


def test_a_snap_is_fair_between_servers(cluster):
    """The margin is wide, so that a busy machine does not decide it. `make bench-database` measures it."""
    urls = [server.url for server in cluster.servers]
    assert asyncio.run(share_won(urls, 10, Rival(sooner=0.15), at_once=2)) >= 0.8


def test_the_nginx_example_serves_a_sub_path_over_tls_and_hides_the_metrics(cluster):
    trusted = ssl.create_default_context(cafile=cluster.nginx.certificate)
    with httpx.Client(base_url=cluster.nginx.secure_url, verify=trusted, trust_env=False) as http:
        made = http.post("/api/tables", json={"name": "Ada", "settings": {"game": "whot"}}).json()
        assert 'content="https://example.org/cards/preview.jpg"' in http.get(f"/t/{made['code']}").text
        assert http.get("/api/server").json()["address"] == "https://example.org/cards/"
        assert (http.get("/icon.svg").status_code, http.get("/metrics").status_code) == (200, 404)
    figures = "".join(httpx.get(f"{server.url}/metrics", trust_env=False).text for server in cluster.servers)
    assert "cardnight_tables 1.0" in figures
    lines = [json.loads(line) for server in cluster.servers for line in server.output.splitlines()]
    assert [(line["level"], line["game"]) for line in lines if line.get("table") == made["code"]] == [
        ("info", "whot")
    ]


def test_metrics_are_off_unless_asked_for(server):
    assert httpx.get(f"{server.url}/metrics", trust_env=False).status_code == 404
