"""The SQLite file: full disks, other servers, other releases and backups."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from cardnight.store.protocol import StoreError
from cardnight.store.sqlite import SqliteStore
from cardnight.store.sqlite_file import FILE_NAME
from tests.server.client import Client, create
from tests.server.rig import Rig
from tests.serving import CARDNIGHT


def backup(file, data):
    return subprocess.run([CARDNIGHT, "backup", file, "--data", data], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 1000000", "disk is full"),
        ("query_only = 1", "query_only = 0", "readonly"),
    ],
)
def test_a_full_or_read_only_disk_refuses_a_command_and_play_resumes(tmp_path, fault, cure, cause):
    store = SqliteStore(tmp_path)
    with Rig(store=store) as rig:
        ada, bayo = rig.table()
        store._db.execute(f"PRAGMA {fault}")
        said = 0
        while ada.do("say", text="x" * 200) == "ok":
            said += 1
            rig.wait(1)
        assert (ada.last_answer, len(bayo.chat)) == ("storage", said)
        assert cause in ada.wire.messages[-1]["reason"]
        store._db.execute(f"PRAGMA {cure}")
        rig.play_round(ada, bayo)


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
def test_a_real_server_whose_writes_fail_says_so_and_recovers(server):
    import resource

    made = create(server, bots=["easy"], start=True)
    with Client(server, **made) as ada:
        move, endless = ada.round["legal"][0], resource.RLIM_INFINITY
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (4096, endless))
        assert ada.move(move) == "storage"
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (endless, endless))
        assert ada.move(move) == "ok"
    assert made["token"] not in server.output


def test_a_second_server_on_one_file_is_refused(server):
    with pytest.raises(StoreError, match="Another Cardnight is using"):
        SqliteStore(server.data)
    assert create(server)


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_file_from_a_newer_release_is_refused_untouched(tmp_path, journal):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(
            f"PRAGMA journal_mode = {journal}; CREATE TABLE future (x); PRAGMA user_version = 999"
        )
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Cardnight"):
        SqliteStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("shopping list " * 100)
    with pytest.raises(StoreError, match="not a database"):
        SqliteStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "shopping list " * 100


def test_a_backup_of_a_running_server_opens_at_the_same_move(server, start_server, tmp_path):
    made = create(server, "cambio", bots=["easy"], start=True)
    with Client(server, **made) as ada:
        ada.move(ada.round["legal"][0])
        ada.until(lambda _: "0 draw" in ada.round["legal"])
        ada.move("0 draw")
        assert backup(tmp_path / FILE_NAME, server.data).returncode == 0
        assert ada.do("say", text="still here") == "ok"
    restored = start_server("--data", tmp_path)
    with Client(restored, **made) as again:
        assert again.round["view"] == ada.round["view"]


def test_a_backup_overwrites_nothing_and_says_what_is_wrong(server, tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("precious")
    for file, data, cause in [
        (kept, server.data, "File exists"),
        (tmp_path / "no" / "folder", server.data, "No such file"),
        (tmp_path / "new", tmp_path, f"no {FILE_NAME}"),
    ]:
        run = backup(file, data)
        assert (run.returncode, run.stderr.count("\n"), cause in run.stderr) == (1, 1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]
