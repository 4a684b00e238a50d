"""One port serves the page, the API and the socket."""

import httpx
import pytest

from tests.server.client import Client, create


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_the_page_finds_its_files_from_any_address(http):
    assert '<base href="./">' in http.get("/").text
    assert '<base href="../">' in http.get("/t/ABCDEF").text
    lost = http.get("/no/such/page", headers={"accept": "text/html"})
    assert (lost.status_code, '<base href="../../">' in lost.text) == (404, True)
    assert http.get("/%2e%2e/server/app.py").status_code == 404


def test_a_request_that_cannot_be_met_says_why(http):
    def ask(**changes):
        answer = http.post("/api/tables", json={"name": "Ada", "settings": {"game": "whot"}} | changes)
        assert answer.status_code == 400
        return answer.json()["code"]

    assert ask(name=7) == "bad-message"
    assert ask(name="") == "empty-name"
    assert ask(settings={"game": "snap"}) == "unknown-game"
    assert ask(settings={"game": "whot", "rules": {"hand": 99}}) == "bad-rules"
    assert ask(start=True) == "too-few-players"
    unknown = http.get("/api/tables/XXXXXX")
    assert (unknown.status_code, unknown.json()["code"]) == (404, "unknown-table")


@pytest.mark.parametrize("stopping", ["stop", "kill"])
def test_a_table_is_there_after_a_restart(server, stopping):
    made = create(server)
    with Client(server, **made) as ada, Client(server, made["code"]) as bayo:
        assert bayo.do("join", name="Bayo") == "ok"
        assert ada.do("start", after=0) == "ok"
        assert ada.move(ada.round["legal"][0]) == "ok"
        getattr(server, stopping)()
    server.start()
    with Client(server, **made) as again:
        assert (again.round["step"], again.round["view"]) == (ada.round["step"], ada.round["view"])
