"""Reading what a client sent."""

import re
from itertools import accumulate
from typing import Final, TypeVar

import msgspec

from cardnight.games.errors import RefusalError
from cardnight.server.limits import NESTING
from cardnight.tables.commands import CommandId

T = TypeVar("T")

_STRINGS: Final = re.compile(rb'"(?:[^"\\]|\\.?)*"?', re.DOTALL)


class _Addressed(msgspec.Struct):
    id: CommandId | None = None


def read(decoder: msgspec.json.Decoder[T], data: bytes) -> T:
    if _too_deep(data):
        raise RefusalError("bad-message", f"That message is nested more than {NESTING} deep.")
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, UnicodeError) as error:
        cause = str(error)[:200].encode("unicode_escape").decode()
        raise RefusalError("bad-message", f"That message cannot be read: {cause}.") from None


def id_in(data: bytes) -> str | None:
    """The id of a message that is being refused, if that much of it can be read."""
    try:
        return msgspec.json.decode(data, type=_Addressed).id
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        return None


def _too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= NESTING:
        return False
    steps = ((byte in b"[{") - (byte in b"]}") for byte in _STRINGS.sub(b"", data))
    return max(accumulate(steps), default=0) > NESTING
