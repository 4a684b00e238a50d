"""Past a limit the refusal is quick and clear, and other tables do not notice."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from ipaddress import ip_network

import httpx
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.protocol import State
from websockets.uri import parse_uri

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.config import Config
from cardnight.server.door import Door, Place
from cardnight.server.guards import check_origin, client_address
from cardnight.server.sockets import Socket
from tests.server.client import Client, create


def test_a_flood_is_refused_and_then_loses_its_socket_while_its_table_plays_on(rig):
    ada, bayo = rig.table()
    answers = [bayo.do("looked") for _ in range(limits.MESSAGES.burst + 10)]
    assert (answers.count("ok") > 290, answers[-1]) == (True, "busy")
    rig.wait(1)
    assert bayo.do("looked") == "ok"
    for _ in range(1000):
        bayo.do("looked")
    assert bayo.wire.closed
    assert ada.move(ada.legal[0]) == "ok"


def test_too_much_talk_is_refused_but_moves_are_not(rig):
    ada, bayo = rig.table()
    assert [ada.do("say", text="hi") for _ in range(21)] == ["ok"] * 20 + ["too-much-talk"]
    assert ada.move(ada.legal[0]) == bayo.do("say", text="enough") == "ok"


def test_a_message_that_is_too_large_or_too_deep_is_refused(rig):
    ada, _ = rig.table()
    assert ada.do("say", text="x" * 5000) == "too-large"
    ada.send('{"type": "pong", "nonce": 1, "more": ' + "[" * 2000 + "]" * 2000 + "}")
    assert "nested" in ada.wire.messages[-1]["reason"]
    assert ada.do("say", text='"[{' * 50) == "ok"


def test_guessing_codes_is_stopped_but_players_at_that_address_keep_their_seats(rig):
    ada, _ = rig.table()
    assert {rig.visit("XXXXXX").bye for _ in range(limits.WRONG_CODES.burst)} == {"unknown-table"}
    # A right guess is answered like a wrong one.
    for code in ("XXXXXX", ada.code):
        for token in (None, "made-up"):
            assert rig.visit(code, token).answers == {None: "too-many-guesses"}
    assert rig.visit(ada.code, ada.token).you == ada.you
    assert rig.run(rig.tables.find(ada.code, "127.0.0.2")).table.code == ada.code
    rig.wait(3)
    assert rig.visit(ada.code).preview["host"] == "Ada"


def test_connections_are_counted_by_address(rig):
    counted = rig.tables.limits
    for _ in range(limits.CONNECTIONS):
        counted.connect("a")
    with pytest.raises(RefusalError, match="connections already"):
        counted.connect("a")
    counted.connect("b")
    counted.disconnect("a")
    counted.connect("a")


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("203.0.113.5", "198.51.100.1", "203.0.113.5"),  # nobody trusts what it says
        ("127.0.0.1", None, "127.0.0.1"),
        ("127.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("::ffff:127.0.0.1", "forged, 203.0.113.9, 198.51.100.1, 127.0.0.2", "198.51.100.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("2001:db8::1:2", None, "2001:db8::/64"),
    ],
)
def test_an_address_is_the_nearest_hop_that_is_no_trusted_proxy(peer, forwarded, address):
    config = Config(trusted_proxies=(ip_network("127.0.0.0/8"),))
    assert client_address(peer, lambda _: forwarded, config) == address


def test_requests_past_a_limit_get_a_status_and_a_reason(server):
    with httpx.Client(base_url=server.url, trust_env=False) as http:

        def refusal(path, **body):
            answer = http.post(path, **body)
            return answer.status_code, answer.json()["code"]

        def first_refusal(path, body):
            answers = (http.post(path, json=body) for _ in range(3000))
            return next(
                (count, answer.json()["code"]) for count, answer in enumerate(answers) if answer.is_error
            )

        assert refusal("/api/tables", content=" " * 5000) == (413, "too-large")
        assert refusal("/api/replay", content=" " * 600_000) == (413, "too-large")
        long = {"game": "whot", "players": 2, "moves": ["0 draw"] * 5001}
        assert refusal("/api/replay", json=long) == (413, "too-large")
        count, code = first_refusal("/api/replay", {"game": "whot", "players": 2})
        assert (count >= limits.REPLAYS.burst - 2, code) == (True, "too-many-replays")
        table = {"name": "Ada", "settings": {"game": "whot"}}
        with ThreadPoolExecutor(20) as pool:  # one by one, each would wait for a commit of its own
            assert all(pool.map(lambda _: http.post("/api/tables", json=table).is_success, range(1000)))
        assert first_refusal("/api/tables", table)[1] == "too-many-tables"


@pytest.mark.parametrize("size", [70_000, 8_000_000])  # the larger is still being sent when it is refused
def test_a_huge_message_closes_its_socket_with_the_standard_code(server, size):
    with Client(server, **create(server)) as ada:
        with pytest.raises(ConnectionClosed) as closed:
            ada.do("say", text="x" * size)
        assert closed.value.rcvd.code == 1009


def test_a_page_of_another_site_gets_no_socket_and_no_table(server):
    made = create(server)
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            Client(server, **made, origin=origin)
        assert (
            httpx.post(f"{server.url}/api/tables", headers={"origin": origin}, trust_env=False).status_code
            == 403
        )
    with Client(server, **made, origin=server.url) as ada:
        assert ada.table["code"] == made["code"]


@pytest.mark.parametrize(
    ("origin", "headers", "accepted"),
    [
        ("https://cards.example", {"host": "cards.example:443"}, True),
        ("http://cards.example", {"host": "cards.example:80"}, True),
        ("http://cards.example", {"host": "cards.example:443"}, False),
        ("https://cards.example:8443", {"host": "cards.example:443"}, False),
        ("https://cards.example", {"host": "inner", "x-forwarded-host": "cards.example, edge:81"}, True),
        ("https://other.example", {"host": "inner", "x-forwarded-host": "cards.example, edge:81"}, False),
    ],
)
def test_a_proxy_may_write_the_host_in_any_usual_way(origin, headers, accepted):
    with nullcontext() if accepted else pytest.raises(RefusalError, match="only its own page"):
        assert check_origin((headers | {"origin": origin}).get, Config()) is None


def test_each_address_leaves_room_for_the_next():
    quota = limits.Quota(limits.Share(each=30, total=80), "too-many", "Too many.")

    def takes(address):
        for count in range(100):
            try:
                quota.take(address)
            except RefusalError as refusal:
                return count, refusal.code

    assert [takes(address) for address in "abc"] == [(30, "too-many"), (25, "too-many"), (13, "too-many")]
    assert takes(limits.NOBODY) == (12, "busy")


def test_every_answer_carries_a_strict_policy(server):
    for path in ("/", "/t/XXXXXX", "/healthz", "/icon.svg", "/nothing"):
        policy = httpx.get(server.url + path, trust_env=False).headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(rig):
    (ada,) = rig.table(people=["Ada"], start=False)
    ours, theirs = socket.socketpair()
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/tables/{ada.code}/socket"), state=State.OPEN)
    theirs.sendall(client.connect().serialize())
    place = Place(Door(rig.tables.limits, Config()), ours, "127.0.0.1")
    rig.run(rig.loop.connect_accepted_socket(lambda: Socket(rig.tournaments, Config(), set(), place), ours))
    rig.run(asyncio.sleep(0.05))
    for message in ({"type": "hello"}, {"type": "join", "id": "j", "name": "Deaf"}):
        client.send_text(json.dumps(message).encode())
    theirs.sendall(b"".join(client.data_to_send()))
    rig.run(asyncio.sleep(0.05))
    assert ada.table["members"][1]["presence"] == "here"

    # No ping times out here: only what it leaves unread can cost it the socket.
    for _ in range(20_000):
        assert ada.do("lock", locked=not ada.table["locked"]) == "ok"
        rig.wait(0.5)
        if ada.table["members"][1]["presence"] == "away":
            break
    theirs.close()
    assert ada.table["members"][1]["presence"] == "away"


def test_one_player_cannot_make_the_others_download_the_table_without_end(rig):
    _, bayo = rig.table()
    answers = [bayo.do("join", name=f"Bayo {number}") for number in range(100)]
    assert (answers.count("ok"), answers[-1]) == (limits.CHANGES.burst - 1, "busy")
