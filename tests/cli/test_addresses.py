"""The address that friends are given. The adapters are faked, and nothing is sent to them."""

import asyncio
import re
from ipaddress import IPv4Interface
from unittest.mock import Mock

import httpx
import ifaddr
import pytest
import segno
from starlette.applications import Starlette

from cardnight.cli.banner import moves, qr_lines
from cardnight.server import adapters
from cardnight.server.api import Api
from cardnight.server.config import Config
from cardnight.server.network import friends_addresses


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(*described, container=False):
        made = []
        for name, address in (one.rsplit(" ", 1) for one in ("lo 127.0.0.1/8", *described)):
            interface = IPv4Interface(address if "/" in address else f"{address}/24")
            ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name)]
            ips.append(ifaddr.IP(str(interface.ip), interface.network.prefixlen, name))
            made.append(ifaddr.Adapter(name, name, ips))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
        monkeypatch.setattr(adapters, "_in_a_container", lambda: container)

    return plug_in


def present():
    return friends_addresses("0.0.0.0", 8420)


def url(adapter):
    return f"http://{adapter.split()[-1].split('/')[0]}:8420/"


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("wlan0 192.168.178.23", "vboxnet0 192.168.56.1"),
        ("en0 10.0.0.23", "bridge100 192.168.64.1"),
        ("wlan0 172.20.10.2/28", "proton0 10.2.0.2/32"),
        ("en1 10.0.0.23", "utun4 192.168.9.7"),
        ("wlp3s0 10.42.0.1", "enp0s31f6 192.168.1.20"),
        ("eth0 10.0.0.5", "docker0 172.17.0.1/16"),
        ("br0 192.168.1.5", "virbr0 192.168.122.1"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz 10.0.0.9", "VirtualBox Host-Only Ethernet Adapter 192.168.56.1"),
        (
            "Realtek PCIe GbE Family Controller 10.0.0.9",
            "Microsoft Wi-Fi Direct Virtual Adapter 192.168.137.1",
        ),
        ("unheard-of 10.0.0.9", "office 192.168.3.4/32"),
        ("unheard-of 10.0.0.9", "another 192.168.99.1"),
    ],
)
def test_the_rooms_network_comes_first_in_either_order(plug_in, right, wrong):
    for order in (right, wrong), (wrong, right):
        plug_in(*order, "en5 169.254.3.4/16")
        assert present() == [url(right), url(wrong)]


@pytest.mark.parametrize(
    ("described", "given"),
    [
        (["eth0 172.17.0.2/16"], None),
        (["tap0 10.0.2.100"], None),
        (["eth0 192.168.65.3"], None),
        (["eth0 192.168.1.40"], "192.168.1.40"),
        (["eth0 10.0.0.5", "docker0 172.17.0.1/16"], "10.0.0.5"),
    ],
)
def test_a_container_gives_no_address_of_its_own_network(plug_in, described, given):
    plug_in(*described, container=True)
    assert present()[:1] == ([url(given)] if given else [])


def test_a_server_that_listens_at_one_address_gives_only_that(plug_in):
    plug_in("wlan0 192.168.1.4")
    assert friends_addresses("10.0.0.7", 80) == ["http://10.0.0.7:80/"]
    assert friends_addresses("127.0.0.1", 80) == []


@pytest.fixture
def ask():
    """`GET api/server`, of an application in this process."""
    tables = Mock(**{"services.thinker.levels": dict})
    app = Starlette(routes=Api(tables, Config(local_urls=present)).routes())

    async def ask(peer="127.0.0.1", **headers):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app, client=(peer, 1))) as http:
            sent = {name.replace("_", "-"): value for name, value in headers.items()}
            info = (await http.get("http://localhost:8420/api/server", headers=sent)).json()
        assert info["address"] == next(iter(info["addresses"]), None)
        return info["addresses"]

    return lambda **headers: asyncio.run(ask(**headers))


def test_the_page_is_given_the_present_addresses(plug_in, ask):
    plug_in("wlan0 192.168.1.4", "tun0 10.8.0.2")
    assert ask() == [url("192.168.1.4"), url("10.8.0.2")]
    assert ask(peer="192.168.1.9") == [url("192.168.1.4")]
    plug_in("wlan0 172.20.10.2")
    assert ask(referer="http://localhost:8420/t/KQ7M2X") == [url("172.20.10.2")]


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "192.168.1.4:8420"},
        {"x_forwarded_host": "cards.example.org, inner"},
        {"forwarded": 'for=192.0.2.1;host="cards.example.org";proto=https'},
        {"referer": "https://cards.example.org/t/KQ7M2X"},
        {"referer": "http://["},
    ],
)
def test_a_page_that_came_from_afar_keeps_its_own_address(plug_in, ask, headers):
    plug_in("wlan0 192.168.1.4")
    assert ask(**headers) == []


def test_the_terminal_is_told_of_each_new_network_once():
    seen = iter([["a", "vpn"], [], ["a"], ["b"], ["b"], ["a"]])
    told = moves(seen.__next__, ["a"], wait=0)
    assert [next(told), next(told)] == [["b"], ["a"]]


@pytest.mark.parametrize("blocks", [True, False])
def test_the_terminals_code_is_dark_on_light_whatever_the_terminals_colours(blocks):
    link, rows = url("192.168.1.4"), []
    for line in qr_lines(link, blocks):
        if blocks:
            drawn = re.fullmatch(r"\x1b\[97m\x1b\[40m(.*)\x1b\[0m", line)[1]  # white on black
            rows += [[mark not in "█▀" for mark in drawn], [mark not in "█▄" for mark in drawn]]
        else:
            rows.append([{"40": True, "107": False}[colour] for colour in re.findall(r"\[(\d+)m  ", line)])
    wanted = [list(map(bool, row)) for row in segno.make(link, micro=False).matrix_iter(border=2)]
    assert rows[: len(wanted)] == wanted
