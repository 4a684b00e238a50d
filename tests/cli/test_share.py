"""`cardnight serve --share`, through a stand-in for cloudflared. The real service is never called."""

import asyncio
import json
import os
import re
import signal
from ipaddress import ip_network
from random import Random
from unittest.mock import Mock

import httpx
import pytest
from starlette.applications import Starlette
from websockets.exceptions import ConnectionClosed, InvalidStatus

from bench.client import seat
from bench.playing import play
from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.api import Api
from cardnight.server.clock import Clock
from cardnight.server.config import Config
from cardnight.server.door import Door, Place
from tests.cli.stand_in import StandIn, until
from tests.server.client import Client, create

PUBLIC = "https://four-plain-little-words.trycloudflare.com/"
WIFI, VPN = "http://192.168.1.4:8420/", "http://10.8.0.2:8420/"


@pytest.fixture
def stand_in(tmp_path):
    (tmp_path / "index.html").write_text("<head></head>")  # these tests run without the page being built
    with StandIn(tmp_path) as stand_in:
        stand_in.env["CARDNIGHT_PAGE"] = str(tmp_path)
        yield stand_in


@pytest.fixture
def share(start_server, stand_in):
    def share(*flags):
        server = start_server("--share", *flags, env=stand_in.env)
        return server, connect(server, stand_in.next_run())

    return share


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, verify=False, timeout=30) as http:
        yield http


def connect(server, run):
    run.do("address", "connect")
    until(lambda: run.home in server.output)
    return run


def preview_url(http, url, **headers):
    return re.search(r'property="og:url" content="([^"]*)"', http.get(url, headers=headers).text)[1]


def test_the_address_is_given_once_it_connects_and_followed_when_it_changes(start_server, stand_in, http):
    def given():
        info = http.get(f"{server.url}/api/server").json()
        assert info["sharing"]
        assert preview_url(http, f"{server.url}/t/{ada.code}").startswith(info["address"] or server.url)
        return info["address"]

    variables = {"TUNNEL_NAME": "work", "TUNNEL_EDGE_IP_VERSION": "6"}
    server = start_server("--share", env=stand_in.env | variables)
    slow = stand_in.next_run().do("address", "flood")
    assert slow.variables == ["TUNNEL_EDGE_IP_VERSION"]
    with Client(server, **create(server)) as ada:
        assert given() is None
        assert slow.home not in server.output

        connect(server, slow)
        assert given() == slow.home
        assert all(words in server.output for words in ("is public", "new on each run", "can see it"))

        slow.do("fail")
        until(lambda: "no such host" in server.output)
        assert given() is None
        assert ada.do("say", text="Still here") == "ok"

        second = connect(server, stand_in.next_run())
        assert given() == second.home != slow.home
        assert f"send new invitations. Friends anywhere now join at {second.home}" in server.output
        assert "noise" not in server.output


def test_a_whole_round_is_played_by_friends_far_and_near(share):
    server, tunnel = share()

    async def one_round():
        players = await seat([[tunnel.url], [tunnel.url], [server.url]], {"game": "cambio"})
        last_round = asyncio.Event()
        last_round.set()
        await play(players, Random(1), last_round, pause=0.002)
        for player in players:
            await player.until(lambda player=player: "outcome" in player.round)
            await player.close()
        return [player.round["outcome"] for player in players]

    first, *others = asyncio.run(one_round())
    assert others == [first, first]


def test_the_tunnel_serves_its_own_page_and_no_metrics(share, http):
    server, tunnel = share("--metrics")
    forged = {"host": "localhost", "x-forwarded-for": "127.0.0.1", "x-forwarded-host": "elsewhere.example"}
    assert http.get(f"{server.url}/metrics").is_success
    assert http.get(f"{tunnel.url}/metrics", headers=forged).status_code == 404
    assert preview_url(http, f"{tunnel.url}/", **forged) == tunnel.home
    made = create(tunnel)
    with Client(tunnel, **made, origin=tunnel.home.rstrip("/")) as ada:
        assert ada.table["code"] == made["code"]
    with pytest.raises(InvalidStatus, match="403"):
        headers = {"x-forwarded-host": "elsewhere.example"}
        Client(tunnel, **made, origin="https://elsewhere.example", additional_headers=headers)


@pytest.mark.parametrize("flags", [(), ("--trusted-proxy", "203.0.113.0/24")])
def test_limits_count_each_visitor_whatever_they_forge(share, http, flags):
    def is_stopped(url, visitor):
        for guess in range(3 * limits.WRONG_CODES.burst):
            forged = dict.fromkeys(("x-forwarded-for", "cf-connecting-ip"), f"198.51.100.{guess % 250}")
            answer = http.get(f"{url}/api/tables/KQ7M2X", headers={"visitor": visitor, **forged})
            if answer.json()["code"] == "too-many-guesses":
                return guess >= limits.WRONG_CODES.burst  # and not for the guesses of another
        return False

    server, tunnel = share(*flags)
    assert is_stopped(tunnel.url, "203.0.113.1")
    assert is_stopped(tunnel.url, "203.0.113.2")
    assert is_stopped(server.url, "203.0.113.3")


def test_a_connection_counts_against_the_visitor_who_is_using_it(monkeypatch):
    def enter(visitor):
        place = Place(door, None, "127.0.0.1")
        place.begin_request(lambda _: f"127.0.0.1, {visitor}")
        return place

    monkeypatch.setattr(limits, "FILES", limits.Share(1, 100))
    config = Config(trusted_proxies=(ip_network("0.0.0.0/0"),)).for_tunnel()
    door = Door(limits.AddressLimits(Clock()), config)
    first, _ = enter("203.0.113.1"), enter("203.0.113.2")
    with pytest.raises(RefusalError, match="Too many connections"):
        enter("203.0.113.1")
    first.begin_request(lambda _: "2001:db8::1")
    assert (first.address, enter("203.0.113.1").address) == ("2001:db8::/64", "203.0.113.1")


@pytest.mark.parametrize(
    ("through_tunnel", "peer", "host", "public", "addresses"),
    [
        (False, "127.0.0.1", "localhost:8420", PUBLIC, [PUBLIC, WIFI, VPN]),
        (False, "127.0.0.1", "localhost:8420", None, [WIFI, VPN]),
        (False, "192.168.1.9", "192.168.1.4:8420", PUBLIC, [PUBLIC, WIFI]),
        (False, "192.168.1.9", "192.168.1.4:8420", None, []),
        (True, "127.0.0.1", "localhost:8420", PUBLIC, [PUBLIC]),
        (True, "127.0.0.1", "localhost:8420", None, []),
        (True, "127.0.0.1", "192.168.1.4:8420", PUBLIC, [PUBLIC]),
    ],
)
def test_private_addresses_are_given_only_at_home(through_tunnel, peer, host, public, addresses):
    config = Config(local_urls=lambda: [WIFI, VPN], tunnel=Mock(address=public))
    tables = Mock(**{"services.thinker.levels": dict, "services.thinker.characters": dict})
    app = Starlette(routes=Api(tables, config.for_tunnel() if through_tunnel else config).routes())

    async def ask():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(peer, 1))) as http:
            return (await http.get(f"http://{host}/api/server")).json()

    info = asyncio.run(ask())
    assert (info["address"], info["addresses"]) == (next(iter(addresses), None), addresses)


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_it_stops_with_the_server_after_carrying_its_goodbye(share, ending):
    server, tunnel = share()
    with Client(tunnel, **create(tunnel)) as ada:
        os.kill(server.pid, getattr(signal, ending))
        with pytest.raises(ConnectionClosed) as closed:
            ada.until(lambda _: False)
    assert closed.value.rcvd  # a close frame, and not a broken connection
    assert tunnel.ends()
    assert "Trying again" not in server.output


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGKILL"])
def test_it_stops_with_a_server_that_had_no_time_to_stop_it(share, stand_in, ending):
    server, tunnel = share()
    tunnel.do("spawn")
    child = stand_in.next_run()
    os.kill(server.pid, getattr(signal, ending))
    assert tunnel.ends() and child.ends()


def test_json_logs_have_the_address_as_a_field(share):
    server, tunnel = share("--json-logs")
    assert [json.loads(line).get("url") for line in server.output.splitlines()][-1] == tunnel.home


def test_without_cloudflared_it_says_how_to_install_it_and_serves_this_network(start_server, tmp_path, http):
    server = start_server("--share", env={"PATH": str(tmp_path)})
    (line,) = [line for line in server.output.splitlines() if "cloudflared" in line]
    assert "To install it" in line
    assert not http.get(f"{server.url}/api/server").json()["sharing"]
