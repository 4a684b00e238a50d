import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from jsonschema import Draft202012Validator, ValidationError
from websockets.sync.client import connect

from examples import client
from tests.server.client import Client, create

DOCS = Path(__file__).parents[2] / "docs"
DEFINITIONS = json.loads((DOCS / "protocol.schema.json").read_text(encoding="utf-8"))["$defs"]


def checked(name, value):
    Draft202012Validator({"$defs": DEFINITIONS, "$ref": f"#/$defs/{name}"}).validate(value)
    return value


class Tap:
    """A socket that keeps all that crosses it."""

    def __init__(self, socket):
        self.socket, self.sent, self.received = socket, [], []

    def send(self, text):
        self.sent.append(json.loads(text))
        self.socket.send(text)

    def __iter__(self):
        for text in self.socket:
            self.received.append(json.loads(text))
            yield text


def host_a_round(host):
    host.until(lambda _: len(host.table["members"]) == 2)
    assert host.do("start", after=0) == "ok"
    while "outcome" not in (round := host.round):
        if round["view"].get("phase") == "snapping" and round.get("can_pass"):
            host.do("pass", step=round["step"])
        elif round["legal"] and round["view"].get("phase") != "snapping":
            calls = [move for move in round["legal"] if move.endswith("cambio") and round["step"] > 12]
            host.move((calls or round["legal"])[0])
        else:
            host.until(lambda message: "round" in message)


@pytest.mark.parametrize("game", ["whot", "cambio"])
def test_the_example_joins_by_link_and_plays_a_round_within_the_schema(server, game):
    rules = {"empty_market": "count"} if game == "whot" else {}
    made = checked("Created", create(server, game, untimed=True, rules=rules))
    with (
        ThreadPoolExecutor() as pool,
        Client(server, made["code"], made["token"]) as host,
        connect(client.socket_address(f"{server.url}/t/{made['code']}"), proxy=None) as socket,
    ):
        playing = pool.submit(client.play, tap := Tap(socket), "Robot")
        host_a_round(host)
        assert host.do("remove", member=host.table["members"][1]["id"]) == "ok"
        playing.result(30)

    for message in tap.sent:
        checked("ClientMessage", message)
    for message in tap.received:
        if "round" in checked("ServerMessage", message):
            checked(f"{game.title()}View", message["round"]["view"])
    moves = {message["id"] for message in tap.sent if message["type"] == "move"}
    assert moves & {message.get("ack") for message in tap.received}
    assert {"welcome", "update", "ping", "bye"} <= {message["type"] for message in tap.received}
    played = f"rounds/{host.table['match']['rounds'][0]['replay']}"
    bodies = {"server": "ServerInfo", f"tables/{made['code']}": "Preview", "tables/none": "Error"}
    for path, name in (bodies | {played: "Record", f"{played}/replay": "Replay"}).items():
        checked(name, httpx.get(f"{server.url}/api/{path}", trust_env=False, timeout=60).json())


def test_the_schema_refuses_a_move_with_no_step():
    with pytest.raises(ValidationError):
        checked("ClientMessage", {"type": "move", "id": "a", "move": "0 draw"})


def test_the_manual_has_every_message():
    kinds = [one.get("properties", {}).get("type", {}).get("enum", []) for one in DEFINITIONS.values()]
    rows = re.findall(r"^\| `([a-z-]+)` \|", (DOCS / "protocol.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert {"hello"} <= {kind for some in kinds for kind in some} <= set(rows)
