"""The addresses in a link's preview."""

import re

import httpx

from tests.server.client import create


def addresses(server, path, headers=None):
    html = httpx.get(server.url + path, headers=headers, trust_env=False).text
    return re.findall(r'property="og:(?:url|image)" content="([^"]*)"', html)


def test_a_preview_names_its_own_page(server):
    code = create(server, "whot")["code"]
    for asked, named in (f"/t/{code.lower()}", f"/t/{code}"), ("/r/abc", "/r/abc"), ("/", "/"):
        assert addresses(server, asked) == [server.url + named, f"{server.url}/preview.jpg"]


def test_behind_a_proxy_it_has_the_proxys_address(server):
    for headers, home in [
        ({"host": "example.org", "x-forwarded-proto": "https"}, "https://example.org/"),
        ({"forwarded": "for=192.0.2.1;proto=https;host=example.org"}, "https://example.org/"),
        (
            {"x-forwarded-host": "example.org:81, inner", "x-forwarded-prefix": "/cards"},
            "http://example.org:81/cards/",
        ),
        ({"x-forwarded-host": '"><b>', "x-forwarded-proto": "javascript"}, f"{server.url}/"),
    ]:
        assert addresses(server, "/", headers) == [home, f"{home}preview.jpg"]
