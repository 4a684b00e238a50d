"""Join a Cardnight table by its link, and play at random: python client.py LINK [NAME]

It uses nothing of Cardnight's but the protocol, so it can be copied into any language.
"""

import json
import random
import sys
import time
import uuid
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect


def socket_address(link: str) -> str:
    """http://host/t/CODE gives ws://host/api/tables/CODE/socket."""
    parts = urlsplit(link)
    base, found, code = parts.path.rstrip("/").rpartition("/t/")
    if not found or parts.scheme not in ("http", "https"):
        sys.exit(f"{link} is not a table's link, such as http://localhost:8420/t/CODE")
    return f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{base}/api/tables/{code}/socket"


def choose(round: dict[str, Any]) -> dict[str, Any]:
    """Your bot goes here. This one never snaps."""
    if round["view"].get("phase") == "snapping":
        return {"type": "pass"}
    return {"type": "move", "move": random.choice(round["legal"])}


def play(socket: ClientConnection, name: str) -> None:
    """Play until the server says goodbye."""

    def send(**message: Any) -> None:
        with suppress(ConnectionClosed):  # what is left to read says why
            socket.send(json.dumps(message))

    round: dict[str, Any] = {}
    pending = answered = None  # the id of the command that is out, and the last step that was acted on
    send(type="hello")
    for text in socket:
        message = json.loads(text)
        match message["type"]:
            case "ping":
                send(type="pong", nonce=message["nonce"])
            case "welcome":
                send(type="join", id="join", name=name)
            case "update" if "round" in message:
                round = message["round"]
                if outcome := round.get("outcome"):
                    print(f"Seat {round['seat']} is mine. Winners: {outcome['winners']}", flush=True)
            case "error" if message.get("id") == "join":
                sys.exit(message["reason"])
            case "error" if message["code"] in ("busy", "storage"):  # these pass, so try again
                time.sleep(1)
                answered = None
            case "error":
                print(message["reason"], file=sys.stderr)
            case "bye":
                print(message["reason"])
                return
        if pending in (message.get("ack"), message.get("id")):
            pending = None
        if round.get("legal") and not pending and round["step"] != answered:
            pending, answered = uuid.uuid4().hex, round["step"]
            send(**choose(round), id=pending, step=answered)
    sys.exit("The server closed the socket.")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        with connect(socket_address(sys.argv[1])) as connection:
            play(connection, sys.argv[2] if sys.argv[2:] else "Robot")
    except (OSError, WebSocketException) as error:
        sys.exit(f"No connection to the table: {error}")
