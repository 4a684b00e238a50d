"""Keeping the tunnel open, with short delays, and reading cloudflared's log."""

import socket
from itertools import islice
from queue import SimpleQueue

import psutil
import pytest

from cardnight.cli.share import ShareNews, how_to_install
from cardnight.server.tunnel import Patience, Tunnel
from cardnight.server.tunnel_log import TunnelLog
from tests.cli.stand_in import PATIENCE_SECONDS, StandIn

HOME = "https://four-plain-little-words.trycloudflare.com/"
GIVEN = f"INF |  {HOME[:-1]}      |"
CONNECTED = "INF Registered tunnel connection connIndex=0 event=0 location=los01 protocol=http2"


class Told(SimpleQueue):
    def connected(self, address):
        self.put(address)

    def interrupted(self):
        self.put("interrupted")

    def failed(self, cause):
        self.put(cause)

    def next(self):
        return self.get(timeout=PATIENCE_SECONDS)


@pytest.fixture
def told():
    return Told()


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    with StandIn(tmp_path) as stand_in:
        monkeypatch.setenv("STAND_IN_CONTROL", stand_in.env["STAND_IN_CONTROL"])
        yield stand_in


@pytest.fixture
def open_tunnel(stand_in, told):
    def open_tunnel(program=stand_in.program, kind=Patience, **seconds):
        listener = stand_in.enter_context(socket.create_server(("127.0.0.1", 0)))
        tunnel = Tunnel(program, listener, told, kind(**{"first_delay": 0.01, "blip": 0} | seconds))
        tunnel.start()
        stand_in.callback(tunnel.stop)
        return tunnel

    return open_tunnel


def test_the_delays_double_up_to_a_minute():
    assert list(islice(Patience().delays(), 8)) == [1, 2, 4, 8, 16, 32, 60, 60]


@pytest.mark.parametrize(("steady", "waited"), [(0, [0.01, 0.01]), (600, [0.01, 0.02])])
def test_only_a_tunnel_that_lasted_starts_the_delays_afresh(open_tunnel, stand_in, told, steady, waited):
    taken = []

    class Watched(Patience):
        def delays(self):
            for delay in super().delays():
                taken.append(delay)
                yield delay

    open_tunnel(kind=Watched, steady=steady)
    for _ in waited:
        run = stand_in.next_run().do("address", "connect")
        assert told.next() == run.home
        run.do("fail")
        assert "no such host" in told.next()
    stand_in.next_run()
    assert taken == waited


def test_a_lost_connection_withdraws_the_address_until_it_is_back(open_tunnel, stand_in, told):
    tunnel = open_tunnel()
    run = stand_in.next_run().do("address", "connect")
    assert told.next() == tunnel.address == run.home
    run.do("lose")
    assert (told.next(), tunnel.address) == ("interrupted", None)
    run.do("flood", "connect")
    assert told.next() == tunnel.address == run.home


def test_one_that_never_connects_is_given_up(open_tunnel, told):
    open_tunnel(connect=0.1)
    assert [told.next(), told.next()] == ["cloudflared could not connect, and gave no reason"] * 2


@pytest.mark.parametrize(
    ("step", "seconds", "cause"), [("lose", 0.5, "edge closed"), ("expire", 600, "Tunnel not found")]
)
def test_one_that_cannot_come_back_is_replaced(open_tunnel, stand_in, told, step, seconds, cause):
    open_tunnel(reconnect=seconds)
    run = stand_in.next_run().do("address", "connect")
    assert told.next() == run.home
    assert run.do(step).ends()
    assert cause in next(news for news in iter(told.next, None) if news != "interrupted")
    assert stand_in.next_run().do("address", "connect").home == told.next()


def test_a_program_that_cannot_run_is_named(open_tunnel, told, tmp_path):
    (program := tmp_path / "broken").write_bytes(b"\0")
    open_tunnel(str(program))
    assert f"Cannot run {program}" in told.next()


def test_stopping_ends_one_that_ignores_sigterm_and_its_children(open_tunnel, stand_in, told):
    tunnel = open_tunnel()
    run = stand_in.next_run().do("ignore-sigterm", "spawn")
    child = stand_in.next_run()
    tunnel.stop()
    assert run.ends() and child.ends()
    assert told.empty()


def test_killing_its_guardian_leaves_no_second_tunnel(open_tunnel, stand_in):
    open_tunnel()
    run = stand_in.next_run()
    parents = psutil.Process(run.pid).parents()
    next(one for one in parents if "guardian.py" in " ".join(one.cmdline())).kill()
    assert run.ends()
    assert stand_in.next_run().home != run.home


def after(*lines):
    log = TunnelLog()
    for line in lines:
        log.read(f"2026-01-01T20:00:00Z {line}\n".encode())
    return log


@pytest.mark.parametrize(
    ("lines", "address"),
    [
        ([GIVEN], None),
        ([GIVEN, CONNECTED], HOME),
        (["INF Asking https://api.trycloudflare.com", CONNECTED], None),
        (["INF |  https://a.trycloudflare.com.example.org  |", CONNECTED], None),
        ([GIVEN, CONNECTED, "INF Unregistered tunnel connection connIndex=0"], None),
        ([GIVEN, CONNECTED, "WRN Connection terminated connIndex=1"], HOME),
        ([GIVEN, CONNECTED, "INF |  https://next.trycloudflare.com  |"], None),
        ([GIVEN, CONNECTED, 'ERR Request failed error="a https://other.trycloudflare.com b"'], HOME),
        ([GIVEN, 'ERR Request failed dest="/ INF Registered tunnel connection"'], None),
    ],
)
def test_the_address_is_the_one_given_and_only_while_connected(lines, address):
    assert after(*lines).address == address


def test_a_visitors_request_is_neither_an_error_nor_the_end():
    log = after(GIVEN, CONNECTED, 'ERR Request failed dest="/t/KQ7M2X?Unauthorized: Tunnel not found"')
    assert (log.error, log.expired) == ("", False)


def test_the_error_is_the_cause_in_short_and_safe_text():
    assert (
        after("ERR No \x1b[2Jroute connIndex=0 event=0", "ERR Connection terminated").error == "No ?[2Jroute"
    )
    assert len(after("ERR " + "x" * 5000).error) == 300


def test_a_cause_is_told_once_until_the_tunnel_has_worked(capsys):
    news = ShareNews(as_json=False)
    for port in range(50_000, 50_020):
        news.failed(f"port {port} timed out")
    news.failed("no such host")
    news.connected(HOME)
    news.failed("no such host")
    news.connected(HOME)
    said = capsys.readouterr().out
    assert [said.count(words) for words in ("timed out", "no such host", "works again")] == [1, 2, 1]


@pytest.mark.parametrize(
    ("system", "family", "command"),
    [
        ("darwin", [], "brew install"),
        ("win32", [], "winget install"),
        ("linux", ["linuxmint", "ubuntu"], "dpkg -i"),
        ("linux", ["fedora"], "rpm -i"),
        ("linux", ["manjaro", "arch"], "pacman -S"),
        ("linux", ["alpine"], "on the PATH"),
    ],
)
def test_each_system_is_told_its_own_way_to_install(system, family, command):
    assert command in how_to_install(system, family)
