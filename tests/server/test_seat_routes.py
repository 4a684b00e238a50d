"""A seat is asked after, and given up, over HTTP."""

import httpx

from tests.server.client import Client, create


def ask(server, method, code, token):
    headers = {"Cardnight-Token": token} if token else {}
    answer = httpx.request(method, f"{server.url}/api/tables/{code}/seat", headers=headers, trust_env=False)
    return answer.status_code, answer.json().get("status") or answer.json()["code"]


def test_only_its_token_gives_up_a_seat(server):
    code, token = create(server, "whot").values()
    for other in (None, "wrong"):
        assert ask(server, "DELETE", code, other) == (404, "no-seat")
    assert ask(server, "GET", "XXXXXX", token) == (404, "unknown-table")
    assert ask(server, "GET", code, token) == (200, "lobby")
    assert ask(server, "DELETE", code, token) == (200, "closed")
    assert ask(server, "DELETE", code, token) == (404, "no-seat")


def test_asking_leaves_the_seat_where_it_is_and_tells_of_a_removal(server):
    made = create(server, "whot")
    with Client(server, **made) as ada, Client(server, made["code"]) as bola:
        assert bola.do("join", name="Bola") == "ok"
        assert ask(server, "GET", **made) == (200, "lobby")
        assert ada.do("remove", member=1) == "ok"
        assert ask(server, "GET", made["code"], bola.token) == (410, "removed")
        assert ada.do("add-bot", level="easy") == "ok"  # the table now forgets her name
        assert ask(server, "GET", made["code"], bola.token) == (410, "removed")
