"""What the page is served with: its policy, and what lets a browser keep it."""

import httpx
import pytest


def get(server, path, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx.get(server.url + path, headers=headers, trust_env=False)


def may_connect_to(server, **headers):
    policy = get(server, "/", **headers).headers["content-security-policy"]
    (sources,) = (part.split()[1:] for part in policy.split(";") if part.split()[0] == "connect-src")
    return set(sources) - {"'self'"}


def sockets(*hosts):
    return {f"{scheme}://{host}" for scheme in ("ws", "wss") for host in hosts}


def test_the_policy_names_the_servers_own_sockets_for_old_safari(start_server):
    server = start_server("--public-url", "https://example.org:8443/cards/")
    public = "example.org:8443"
    assert may_connect_to(server) == sockets(f"127.0.0.1:{server.port}", public)
    assert may_connect_to(server, host=public) == sockets(public)
    assert may_connect_to(server, host="app:80", x_forwarded_host="cards.example") == sockets(
        "app:80", "cards.example:*", public
    )
    for odd in ("*", "*.example", "a.example; script-src *", "a.example b.example", "a.example/", "[::1]:80"):
        assert may_connect_to(server, host=public, x_forwarded_host=odd) == sockets(public)


@pytest.mark.parametrize("encoding", ["br", "identity"])
def test_what_a_browser_holds_is_not_sent_again(server, encoding):
    for path in ("/", "/icon.svg", "/app.webmanifest", "/whot.html"):
        tag = get(server, path, accept_encoding=encoding).headers["etag"]
        for held in (tag, f'"other", W/{tag}'):
            again = get(server, path, accept_encoding=encoding, if_none_match=held)
            assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", tag)
            assert again.headers["cache-control"] == "no-cache"
        assert get(server, path, accept_encoding=encoding, if_none_match='"other"').status_code == 200


def test_a_page_that_has_changed_is_sent_again(start_server, tmp_path):
    server = start_server(env={"CARDNIGHT_PAGE": str(tmp_path)})
    for name, path in (("index.html", "/"), ("icon.svg", "/icon.svg")):
        (tmp_path / name).write_text("old")
        tag = get(server, path).headers["etag"]
        (tmp_path / name).write_text("newer")
        assert get(server, path, if_none_match=tag).text == "newer"
