"""What any release stored opens whole. The folders in releases/ are never changed or written again."""

import json
import shutil
from pathlib import Path

import pytest

from cardnight.games.records import read_record
from cardnight.games.round import replay
from cardnight.store.sqlite import SqliteStore
from cardnight.store.sqlite_file import FILE_NAME
from cardnight.tables import saving
from tests.server.rig import Rig

RELEASES = Path(__file__).parent / "releases"


def holds(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def test_its_tables_and_records_open_and_play_on(release, tmp_path):
    shutil.copy(release / FILE_NAME, tmp_path)
    with Rig(store=SqliteStore(tmp_path)) as rig:
        for seat in json.loads((release / "seats.json").read_text("utf-8")):
            host = rig.visit(seat["code"], seat["token"])
            for name, now in (("view", host.view), ("legal", host.legal), ("chat", host.chat)):
                assert holds(now, seat[name]), name
            assert holds(host.table["match"], seat["match"])
            from_the_log = saving.restore(host.code, None, rig.run(rig.store.entries(host.code, -1)))
            assert saving.write(from_the_log) == saving.write(rig.state(host))

            (result,) = seat["match"]["rounds"]
            record = read_record((release / f"{seat['game']}.json").read_bytes())
            assert read_record(rig.run(rig.tables.record(result["replay"]))) == record
            assert list(replay(record).outcome.scores) == result["scores"]
            rig.play_round(host)
            assert len(host.table["match"]["rounds"]) == 2
