"""A table's log and its snapshots as stored text. A snapshot only saves time: the log is the truth."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

import msgspec

from cardnight.games.records import Record
from cardnight.games.round import Round, replay
from cardnight.tables.actions import Entry
from cardnight.tables.log import apply, open_table
from cardnight.tables.settings import checked
from cardnight.tables.state import Table


def _to_plain(value: object) -> object:
    return value.record() if isinstance(value, Round) else str(value)


def _from_plain(_: type, value: Any) -> Round:
    return replay(msgspec.convert(value, Record))


_encoder = msgspec.json.Encoder(enc_hook=_to_plain)
_entries = msgspec.json.Decoder(Entry)
_snapshots = msgspec.json.Decoder(Table, dec_hook=_from_plain)


def write(value: Entry | Table) -> str:
    return _encoder.encode(value).decode()


def read_entry(text: str) -> Entry:
    return _entries.decode(text)


def snapshot_of(table: Table) -> str:
    """The table, after a checksum: damage that left it readable would otherwise be believed."""
    return sealed(write(table))


def sealed(text: str) -> str:
    return f"{crc32(text.encode()):08x} {text}"


def unsealed(snapshot: str) -> str:
    text = snapshot.partition(" ")[2]
    if sealed(text) != snapshot:
        raise ValueError("The snapshot does not match its checksum.")
    return text


def read_snapshot(snapshot: str, *, unchecked: bool = False) -> Table:
    """With `unchecked`, it is to be one of version 1, which has no checksum."""
    table = _snapshots.decode(snapshot if unchecked else unsealed(snapshot))
    table.settings = checked(table.settings)  # with the house rules that have been added since
    if table.owner is None:
        table.owner = table.host
    return table


def restore(code: str, start: Table | None, entries: Sequence[str]) -> Table:
    """The table after `entries`, which follow `start`, or else are the whole log."""
    table = start or open_table(code, read_entry(entries[0]))
    for text in entries if start else entries[1:]:
        table = apply(table, read_entry(text)).table
    return table


class _Owned(msgspec.Struct):
    tournament: str | None = None


def tournament_in(snapshot: str) -> str | None:
    """The tournament that runs a table, without replaying its round. None if that cannot be read."""
    try:
        return msgspec.json.decode(unsealed(snapshot), type=_Owned).tournament
    except ValueError:
        return None
