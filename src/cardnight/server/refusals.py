"""How a refusal is put in HTTP: an `Error` message, with a 4xx or 5xx status."""

from http import HTTPStatus
from typing import Final

from cardnight.games.errors import RefusalError
from cardnight.server.messages import Error, encode

_STATUS: Final = {
    "wrong-origin": 403,
    "no-seat": 404,
    "unknown-table": 404,
    "unknown-tournament": 404,
    "unknown-round": 404,
    "too-slow": 408,
    "removed": 410,
    "too-large": 413,
    "too-many-connections": 429,
    "too-many-guesses": 429,
    "too-many-replays": 429,
    "too-many-requests": 429,
    "too-many-tables": 429,
    "long-headers": 431,
    "damaged-store": 500,
    "damaged-table": 500,
    "damaged-tournament": 500,
    "storage": 503,
    "busy": 503,
}


def status_of(refusal: RefusalError) -> int:
    return _STATUS.get(refusal.code, 400)


def body_of(refusal: RefusalError) -> bytes:
    return encode(Error(refusal.code, refusal.reason))


def last_answer(refusal: RefusalError) -> bytes:
    """A whole response, for a connection that is about to be closed."""
    status, body = HTTPStatus(status_of(refusal)), body_of(refusal)
    return (
        f"HTTP/1.1 {status.value} {status.phrase}\r\n"
        f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
        "content-security-policy: default-src 'none'\r\ncache-control: no-store\r\nconnection: close\r\n\r\n"
    ).encode() + body
