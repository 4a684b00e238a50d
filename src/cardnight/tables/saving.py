"""A table's log and its snapshots as stored text. A snapshot only saves time: the log is the truth."""

from collections.abc import Sequence
from typing import Any

import msgspec

from cardnight.games.records import Record
from cardnight.games.round import Round, replay
from cardnight.tables.actions import Entry
from cardnight.tables.log import apply, open_table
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


def restore(code: str, snapshot: str | None, entries: Sequence[str]) -> Table:
    """The table after `entries`, which follow the snapshot, or else are the whole log."""
    if snapshot is None:
        table, entries = open_table(code, read_entry(entries[0])), entries[1:]
    else:
        table = _snapshots.decode(snapshot)
    for text in entries:
        table = apply(table, read_entry(text)).table
    return table
